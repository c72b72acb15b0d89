import type { VNode } from 'preact';
import { CreateDuelDocument, WithdrawDuelDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { goToBattle } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import type { Duel } from './sides.ts';
import { TeamPicker } from './team-picker.tsx';

/** For a host whom nobody has joined. If someone does at the last moment, the withdrawal is refused and that duel is on. */
export function BotOffer({ duel: { id: duelId, rules } }: { duel: Duel }): VNode {
  const { run, isBusy } = useAction();
  async function fightBot(characterIds: string[]): Promise<void> {
    await send(WithdrawDuelDocument, { duelId });
    goToBattle((await send(CreateDuelDocument, { characterIds, rules, againstBot: true })).duel.id);
  }
  return (
    <>
      <p role="status">Nobody has come yet. Wait on, or play now.</p>
      <TeamPicker size={3}>
        {(characterIds) => (
          <Button
            look="primary"
            icon="swords"
            disabled={isBusy || characterIds.length === 0}
            onClick={() => run(() => fightBot(characterIds))}
          >
            Fight the bot instead
          </Button>
        )}
      </TeamPicker>
    </>
  );
}
