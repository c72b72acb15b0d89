import type { VNode } from 'preact';
import { CreateDuelDocument, type CreateDuelMutationVariables } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { goToBattle } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/panel.tsx';
import { TeamPicker } from './team-picker.tsx';

async function create(variables: CreateDuelMutationVariables): Promise<void> {
  goToBattle((await send(CreateDuelDocument, variables)).duel.id);
}

export function NewDuel(): VNode {
  const { run } = useAction();
  return (
    <Panel title="Your team" aside={<small>Up to three, in the order they act</small>}>
      <TeamPicker size={3}>
        {(characterIds) => {
          const disabled = characterIds.length === 0;
          return (
            <div class="row">
              <Button
                look="primary"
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
                {() => (
                  <Form
                    action="Invite"
                    onSubmit={(field) => create({ characterIds, opponentId: field('id').trim() })}
                  >
                    <Field label="Their player id" name="id" required hint="It is on their Account screen." />
                  </Form>
                )}
              </DialogButton>
            </div>
          );
        }}
      </TeamPicker>
    </Panel>
  );
}
