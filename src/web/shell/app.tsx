import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { Banned } from '../account/banned.tsx';
import { Welcome } from '../account/welcome.tsx';
import { ResultAlert } from '../duels/result-alert.tsx';
import { TurnAlert } from '../duels/turn-alert.tsx';
import { Uncounted } from '../goals/uncounted.tsx';
import { FirstSteps } from '../guide/first-steps.tsx';
import { visit } from '../state/player.ts';
import { route } from '../state/route.ts';
import { has, server } from '../state/server.ts';
import { dropFailures } from '../state/toasts.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { ConnectionBanner } from './connection-banner.tsx';
import { Header } from './header.tsx';
import { NoScreen } from './no-screen.tsx';
import { BattleScreen, screenAt } from './screens.tsx';

export function App(): VNode {
  const { problem: unmet } = server.value;
  const { me, isSignedOut, isBanned, problem } = visit.value;
  const [path = '', id = ''] = route.value;
  const screen = screenAt(path);
  const main = useRef<HTMLElement>(null);
  const [crash] = useErrorBoundary((error) => reportError(error));

  useEffect(() => {
    document.title = me && screen ? `${screen.title} · Tallgrass` : 'Tallgrass';
    // As a page load would: the keyboard and the screen reader start from the new screen.
    if (me && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen, id, me?.id]);

  useEffect(() => dropFailures, [path, id]);

  function content(): VNode {
    if (crash) {
      return (
        <Empty title="This screen has tripped" hint="Your game is safe on the server.">
          <Button onClick={() => location.reload()}>Reload</Button>
        </Empty>
      );
    }
    if (isBanned) return <Banned />;
    if (!me && !isSignedOut) {
      const title = has('capture') ? 'Finding your camp…' : 'Loading…';
      return <Empty title={title} hint={unmet ?? problem} isLoading />;
    }
    if (path === 'battle')
      return has('battles') ? <BattleScreen key={id} id={id} me={me} /> : <NoScreen path={path} />;
    if (!me) return <Welcome notice={problem} />;
    return screen ? <screen.View key={me.id} me={me} /> : <NoScreen path={path} />;
  }

  return (
    <>
      <Header me={me} current={screen} />
      <ConnectionBanner />
      <div class="uncounted stack">
        <Uncounted />
      </div>
      <main ref={main} tabIndex={-1} class="page stack loose">
        {me && <TurnAlert me={me} watching={id} />}
        {me && <ResultAlert me={me} watching={id} />}
        {me && path !== 'battle' && !me.battle && <FirstSteps me={me} />}
        {content()}
      </main>
      <Toasts />
    </>
  );
}
