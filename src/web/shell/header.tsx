import type { VNode } from 'preact';
import { Brand } from '../art/brand.tsx';
import type { Me } from '../state/player.ts';
import { has } from '../state/server.ts';
import { Coins } from '../ui/coins.tsx';
import { Icon } from '../ui/icon.tsx';
import { type Screen, screens } from './screens.tsx';
import { ThemeToggle } from './theme-toggle.tsx';

export function Header({ me, current }: { me: Me | undefined; current: Screen | undefined }): VNode {
  const duels = (me?.duels?.length ?? 0) + (me?.duelInvitations?.length ?? 0);
  const tabs = screens();
  return (
    <header class="top">
      <Brand />
      {me && tabs.length > 0 && (
        <nav class="tabs" aria-label="Screens">
          {tabs.map((screen) => (
            <a
              key={screen.path}
              href={`#/${screen.path}`}
              aria-current={screen === current ? 'page' : undefined}
            >
              <Icon name={screen.icon} />
              {screen.title}
              {screen.path === 'duels' && duels > 0 && <b>{duels}</b>}
            </a>
          ))}
        </nav>
      )}
      <div class="tools">
        {me && <Coins amount={me.coins} />}
        {has('rankings') && (
          <a class="tool" href="/dashboard" title="Dashboard">
            <Icon name="chart" />
            <span>Dashboard</span>
          </a>
        )}
        <a class="tool" href="/graphql" target="_blank" rel="noopener" title="Playground">
          <Icon name="code" />
          <span>Playground</span>
        </a>
        <ThemeToggle />
      </div>
    </header>
  );
}
