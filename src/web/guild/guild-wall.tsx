import './guild.css';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { plural } from '../../client/numbers.ts';
import { Brand } from '../art/brand.tsx';
import { ConnectionBanner } from '../shell/connection-banner.tsx';
import { ThemeToggle } from '../shell/theme-toggle.tsx';
import { client, connection, hasCode } from '../state/api.ts';
import { route } from '../state/route.ts';
import { has } from '../state/server.ts';
import { Empty } from '../ui/empty.tsx';
import { LiveBoard } from './boards.tsx';
import { RaidCard } from './raid.tsx';
import { useGuild } from './use-guild.ts';

const ROWS = 12;

function Wall({ id }: { id: string }): VNode {
  const { data, problem, error } = useGuild(id);
  const guild = data?.guild;
  useEffect(() => {
    document.title = guild ? `${guild.name} · Tallgrass` : 'Tallgrass';
  }, [guild?.name]);
  const isDead = ['NOT_FOUND', 'FORBIDDEN', 'UNAUTHENTICATED'].some((code) => hasCode(error, code));
  const board = { guildId: id, metric: 'CHECK_INS', first: ROWS } as const;
  return (
    <div class="guild-wall">
      <header class="top">
        <Brand />
        <h1 class="clip">{guild?.name ?? 'Guild'}</h1>
        <div class="tools">
          {guild && (
            <span class="tool-note">
              {connection.value === 'connected' ? plural(guild.members.length, 'member') : 'Connecting…'}
            </span>
          )}
          <ThemeToggle />
        </div>
      </header>
      <ConnectionBanner />
      <main>
        {guild && has('raids') && <RaidCard guild={guild} />}
        {guild && <LiveBoard title="Check-ins this week" period="WEEK" {...board} />}
        {guild && <LiveBoard title="Today" period="DAY" {...board} />}
        {!guild && !problem && <Empty title="Loading…" isLoading />}
        {problem && !isDead && <Empty title="Trying again…" hint={problem} />}
        {isDead && (
          <Empty
            title="This wall link does not work"
            hint="It is cut short or has been replaced, or its maker has left. The guild’s owner can make another."
          />
        )}
      </main>
    </div>
  );
}

/** One guild's dashboard, at `/dashboard#/guild/ID/TOKEN`. */
export function GuildWall(): VNode {
  const [, id = '', given = ''] = route.value;
  const token = given.replace(/\W/g, '');
  useMemo(() => client.setToken(token || null), [token]);
  return <Wall key={token} id={id} />;
}
