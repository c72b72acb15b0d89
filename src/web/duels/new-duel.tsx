import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CreateDuelDocument,
  type CreateDuelMutationVariables,
  type DuelRules,
  FindDuelDocument,
} from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { goToBattle, route } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Panel } from '../ui/panel.tsx';
import { Challenge } from './challenge.tsx';
import { Invite } from './invite.tsx';
import { RulesPicker } from './rules-picker.tsx';
import { TeamPicker } from './team-picker.tsx';

async function create(variables: CreateDuelMutationVariables): Promise<void> {
  goToBattle((await send(CreateDuelDocument, variables)).duel.id);
}

export function NewDuel({ ownId }: { ownId: string }): VNode {
  const { run, isBusy } = useAction();
  const [rules, setRules] = useState<DuelRules>('TACTICAL');
  const [, challenged] = route.value;
  return (
    <Panel title="Your team" aside={<small>Up to three, in the order they act</small>}>
      <TeamPicker size={3}>
        {(characterIds) => {
          const disabled = isBusy || characterIds.length === 0;
          const invite = (opponentId: string): Promise<void> => create({ rules, characterIds, opponentId });
          const find = async (): Promise<void> =>
            goToBattle((await send(FindDuelDocument, { characterIds, rules })).duel.id);
          return (
            <>
              <RulesPicker rules={rules} onChange={setRules} />
              {challenged && (
                <Challenge
                  key={challenged}
                  playerId={challenged}
                  ownId={ownId}
                  disabled={disabled}
                  onInvite={() => run(() => invite(challenged))}
                />
              )}
              <div class="row">
                <Button
                  look={challenged ? '' : 'primary'}
                  icon="swords"
                  disabled={disabled}
                  onClick={() => run(find)}
                >
                  Quick match
                </Button>
                <Button
                  disabled={disabled}
                  onClick={() => run(() => create({ rules, characterIds, againstBot: true }))}
                >
                  Fight the bot
                </Button>
                <Button disabled={disabled} onClick={() => run(() => create({ rules, characterIds }))}>
                  Open a duel
                </Button>
                <DialogButton disabled={disabled} text="Invite" title="Invite a player">
                  {() => <Invite ownId={ownId} invite={invite} />}
                </DialogButton>
              </div>
            </>
          );
        }}
      </TeamPicker>
    </Panel>
  );
}
