import './guild.css';
import type { VNode } from 'preact';
import { GuildNamesDocument } from '../generated.ts';
import type { Me } from '../state/player.ts';
import { invitationCode, route } from '../state/route.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Choices } from '../ui/choices.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { GuildBoard, WorldBoard } from './boards.tsx';
import { Invitation, JoinForm, NewGuildForm, showGuild } from './entering.tsx';
import { Inviting } from './inviting.tsx';
import { Members } from './members.tsx';
import { RaidCard } from './raid.tsx';
import { useGuild } from './use-guild.ts';

function NoGuild({ me }: { me: Me }): VNode {
  return (
    <>
      <h1>Guild</h1>
      <p class="soft">
        Friends, a family or a class keep each other going, with boards of their own
        {has('raids') && ' and a boss whom every check-in strikes'}. Nobody sees another’s goals.
      </p>
      <div class="columns">
        <Panel title="Start a guild">
          <NewGuildForm />
        </Panel>
        <Panel title="Join one">
          <JoinForm />
        </Panel>
        <WorldBoard ownId={me.id} />
      </div>
    </>
  );
}

function GuildView({ id, me }: { id: string; me: Me }): VNode {
  return (
    <Loaded from={useGuild(id)}>
      {({ guild }) => (
        <div class="with-aside">
          <div class="stack loose">
            {has('raids') && <RaidCard guild={guild} me={me} />}
            <GuildBoard guildId={id} ownId={me.id} />
          </div>
          <div class="stack loose">
            <Inviting guild={guild} isOwner={guild.owner.id === me.id} />
            <Members guild={guild} ownId={me.id} />
            <WorldBoard ownId={me.id} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function GuildScreen({ me }: { me: Me }): VNode {
  const listed = useQuery(GuildNamesDocument, {});
  const code = invitationCode();
  if (code) return <Invitation key={code} code={code} />;
  return (
    <Loaded from={listed}>
      {({ me: { guilds } }) => {
        const shown = guilds.find(({ id }) => id === route.value[1]) ?? guilds[0];
        if (!shown) return <NoGuild me={me} />;
        const names = guilds.map(({ id, name }) => [
          id,
          <bdi key={id} class="clip">
            {name}
          </bdi>,
        ]);
        return (
          <>
            <div class="row spread">
              <h1>
                <bdi>{shown.name}</bdi>
              </h1>
              <div class="row">
                <DialogButton look="quiet" text="Join another" title="Join a guild">
                  {(close) => <JoinForm onDone={close} />}
                </DialogButton>
                <DialogButton look="quiet" icon="plus" text="New guild" title="Start a guild">
                  {(close) => <NewGuildForm onDone={close} />}
                </DialogButton>
              </div>
            </div>
            {guilds.length > 1 && (
              <div class="guild-names">
                <Choices
                  label="Guild"
                  options={Object.fromEntries(names)}
                  value={shown.id}
                  onChange={showGuild}
                />
              </div>
            )}
            <GuildView key={shown.id} id={shown.id} me={me} />
          </>
        );
      }}
    </Loaded>
  );
}
