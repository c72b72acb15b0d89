import './dashboard.css';
import type { VNode } from 'preact';
import { Brand } from '../art/brand.tsx';
import { ConnectionBanner } from '../shell/connection-banner.tsx';
import { ThemeToggle } from '../shell/theme-toggle.tsx';
import { connection } from '../state/api.ts';
import { has, server } from '../state/server.ts';
import { Empty } from '../ui/empty.tsx';
import { Panels } from './panels.tsx';

export function Dashboard(): VNode {
  const isLive = connection.value === 'connected';
  const { info, problem } = server.value;
  const isAbsent = info !== undefined && !has('rankings');
  return (
    <div class="wall">
      <header class="top">
        <Brand />
        <h1 class={isLive ? 'live' : ''}>
          {isAbsent ? 'Dashboard' : isLive ? 'The world, live' : 'Connecting…'}
        </h1>
        <div class="tools">
          <a class="tool" href="/">
            Play at {location.host}
          </a>
          <ThemeToggle />
        </div>
      </header>
      <ConnectionBanner />
      {has('rankings') ? (
        <Panels />
      ) : (
        <main>
          {isAbsent ? (
            <Empty
              title="This server has no dashboard"
              hint="It runs without the rankings feature, so it shows no totals, boards or news."
            />
          ) : (
            <Empty title="Loading…" hint={problem} isLoading />
          )}
        </main>
      )}
    </div>
  );
}
