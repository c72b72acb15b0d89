import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateWallTokenDocument, ResetJoinCodeDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { Confirm } from '../ui/confirm.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/panel.tsx';
import type { Guild } from './use-guild.ts';

/** The token is in the fragment, which no server or proxy is sent. */
function WallLink({ guildId }: { guildId: string }): VNode {
  const [token, setToken] = useState('');
  const link = `${location.origin}/dashboard#/guild/${guildId}/${token}`;
  if (token)
    return <CopyField label="Wall link" value={link} hint="It is shown only now. Open it on the screen." />;
  return (
    <Form
      action="Make the link"
      onSubmit={async () => setToken((await send(CreateWallTokenDocument, { guildId })).token)}
    >
      <p>
        Whoever has the link sees this guild’s members, boards and raids, and nothing else. Any earlier link
        stops working.
      </p>
    </Form>
  );
}

export function Inviting({
  guild: { id: guildId, joinCode },
  isOwner,
}: {
  guild: Guild;
  isOwner: boolean;
}): VNode | null {
  if (!joinCode) return null;
  return (
    <Panel title="Invite">
      <CopyField label="Invitation link" value={`${location.origin}/#/guild/join/${joinCode}`} />
      <p>
        Or read out the code <code class="join-code">{joinCode.match(/.{1,4}/g)?.join(' ')}</code>
      </p>
      {isOwner && (
        <div class="row">
          <Confirm
            look="small"
            text="New code"
            title="Get a new code?"
            action="Replace the code"
            onConfirm={() => send(ResetJoinCodeDocument, { guildId })}
          >
            The old code and its link stop working. The members stay.
          </Confirm>
          <DialogButton look="small" icon="chart" text="Wall screen" title="Show this guild on a wall">
            {() => <WallLink guildId={guildId} />}
          </DialogButton>
        </div>
      )}
    </Panel>
  );
}
