import type { VNode } from 'preact';
import { CreateWallTokenDocument, ResetJoinCodeDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { Confirm } from '../ui/confirm.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Panel } from '../ui/panel.tsx';
import { SecretForm } from '../ui/secret-form.tsx';
import type { Guild } from './use-guild.ts';

/** The token is in the fragment, which no server or proxy is sent. */
function WallLink({ guildId }: { guildId: string }): VNode {
  const make = async (): Promise<string> =>
    `${location.origin}/dashboard#/guild/${guildId}/${(await send(CreateWallTokenDocument, { guildId })).token}`;
  return (
    <SecretForm action="Make the link" label="Wall link" hint="Open it on the screen." make={make}>
      <p>
        Whoever has the link sees this guild’s members, boards and raids, and nothing else. Any earlier link
        stops working.
      </p>
    </SecretForm>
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
