import type { VNode } from 'preact';
import { Brand } from '../art/brand.tsx';
import type { Me } from '../state/player.ts';
import { Coins } from '../ui/coins.tsx';
import { Icon } from '../ui/icon.tsx';
import { screens } from './screens.ts';
import { ThemeToggle } from './theme-toggle.tsx';

export function Header({ me, path }: { me: Me | undefined; path: string }): VNode {
  const duels = me ? me.duels.length + me.duelInvitations.length : 0;
  return (
    <header class="top">
      <Brand />
      {me && (
        <nav class="tabs" aria-label="Screens">
          {screens.map((screen) => (
            <a
              key={screen.path}
              href={`#/${screen.path}`}
              aria-current={screen.path === path ? 'page' : undefined}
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
        <a class="tool" href="/dashboard" title="Dashboard">
          <Icon name="chart" />
          <span>Dashboard</span>
        </a>
        <a class="tool" href="/graphql" target="_blank" rel="noopener" title="Playground">
          <Icon name="code" />
          <span>Playground</span>
        </a>
        <ThemeToggle />
      </div>
    </header>
  );
}
