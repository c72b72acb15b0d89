import { render } from 'preact';
import { finishLogin } from './account/login.ts';
import { acceptDroppedFiles } from './goals/dropping.ts';
import { followRecords } from './goals/recording.ts';
import { App } from './shell/app.tsx';
import { fetchScreens } from './shell/screens.tsx';
import { followDuels } from './state/duels.ts';
import { followPlayer } from './state/player.ts';
import { meetServer } from './state/server.ts';

const met = meetServer();
const root = document.getElementById('app') as HTMLElement;

if (location.pathname.startsWith('/dashboard') && location.hash.startsWith('#/guild/')) {
  void Promise.all([import('./guild/guild-wall.tsx'), met]).then(([{ GuildWall }]) =>
    render(<GuildWall />, root),
  );
} else if (location.pathname.startsWith('/dashboard')) {
  document.title = 'Live · Tallgrass';
  void import('./dashboard/dashboard.tsx').then(({ Dashboard }) => render(<Dashboard />, root));
} else if (location.pathname.startsWith('/admin')) {
  document.title = 'Operator · Tallgrass';
  void import('./admin/console.tsx').then(({ Console }) => render(<Console />, root));
} else {
  void met.then(finishLogin).then(followPlayer);
  followDuels();
  followRecords();
  acceptDroppedFiles();
  // A page served over plain HTTP has no service workers, and works without one.
  navigator.serviceWorker?.register('/tallgrass-worker.js').catch(() => {});
  render(<App />, root);
  fetchScreens();
}
