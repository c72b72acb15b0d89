import { render } from 'preact';
import { Dashboard } from './dashboard/dashboard.tsx';
import { App } from './shell/app.tsx';
import { followDuels } from './state/duels.ts';
import { followPlayer } from './state/player.ts';

const root = document.getElementById('app') as HTMLElement;

if (location.pathname.startsWith('/dashboard')) {
  document.title = 'Live · Tallgrass';
  render(<Dashboard />, root);
} else {
  followPlayer();
  followDuels();
  render(<App />, root);
}
