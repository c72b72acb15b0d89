import type { VNode } from 'preact';
import { HandOverGuildDocument, LeaveGuildDocument, RemoveGuildMemberDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { isolate } from '../ui/bidi.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Panel } from '../ui/panel.tsx';
import type { Guild } from './use-guild.ts';

function farewellOf({ members, owner }: Guild, ownId: string): string {
  const heir = members.find(({ id }) => id !== ownId);
  if (!heir) return 'You are its last member, so the guild ends, with its raid.';
  return `${owner.id === ownId ? `${isolate(heir.name)} becomes its owner. ` : ''}You can come back with an invitation.`;
}

export function Members({ guild, ownId }: { guild: Guild; ownId: string }): VNode {
  const { id: guildId, members, owner } = guild;
  return (
    <Panel title="Members" aside={<small>{`${members.length} of ${guild.maxMembers}`}</small>}>
      <ul class="lines">
        {members.map(({ id: playerId, name }) => (
          <li key={playerId}>
            <b class="clip grow">{name}</b>
            {playerId === owner.id && <span class="tag gold">Owner</span>}
            {ownId === owner.id && playerId !== ownId && (
              <>
                <Confirm
                  look="quiet small"
                  icon="star"
                  label={`Hand over to ${isolate(name)}`}
                  title="Hand over the guild?"
                  action="Hand over"
                  onConfirm={() => send(HandOverGuildDocument, { guildId, playerId })}
                >
                  <b>{name}</b> becomes the owner, and you stay a member.
                </Confirm>
                <Confirm
                  look="quiet small"
                  icon="close"
                  label={`Remove ${isolate(name)}`}
                  title="Remove this member?"
                  action="Remove"
                  onConfirm={() => send(RemoveGuildMemberDocument, { guildId, playerId })}
                >
                  <b>{name}</b> leaves at once. To keep them out, get a new code too.
                </Confirm>
              </>
            )}
          </li>
        ))}
      </ul>
      <Confirm
        look="small danger"
        text="Leave the guild"
        title="Leave this guild?"
        action="Leave"
        onConfirm={() => send(LeaveGuildDocument, { guildId })}
      >
        {farewellOf(guild, ownId)}
      </Confirm>
    </Panel>
  );
}
