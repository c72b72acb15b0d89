import type { VNode } from 'preact';
import { CreateDuelDocument, type CreateDuelMutationVariables } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { goToBattle, route } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Panel } from '../ui/panel.tsx';
import { Challenge } from './challenge.tsx';
import { Invite } from './invite.tsx';
import { TeamPicker } from './team-picker.tsx';

async function create(variables: CreateDuelMutationVariables): Promise<void> {
  goToBattle((await send(CreateDuelDocument, variables)).duel.id);
}

export function NewDuel({ ownId }: { ownId: string }): VNode {
  const { run, isBusy } = useAction();
  const [, challenged] = route.value;
  return (
    <Panel title="Your team" aside={<small>Up to three, in the order they act</small>}>
      <TeamPicker size={3}>
        {(characterIds) => {
          const disabled = isBusy || characterIds.length === 0;
          const invite = (opponentId: string): Promise<void> => create({ characterIds, opponentId });
          return (
            <>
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
                  onClick={() => run(() => create({ characterIds, againstBot: true }))}
                >
                  Fight the bot
                </Button>
                <Button disabled={disabled} onClick={() => run(() => create({ characterIds }))}>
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
