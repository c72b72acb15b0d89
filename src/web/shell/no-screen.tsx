import type { VNode } from 'preact';
import { has } from '../state/server.ts';
import { Empty } from '../ui/empty.tsx';
import { screenAt } from './screens.tsx';

export function NoScreen({ path }: { path: string }): VNode {
  if (path === '')
    return <Empty title="Nothing grows here" hint="This app has no screen for this server’s features." />;
  return (
    <Empty title="Nothing grows here" hint="This address leads to no screen.">
      <a href="#/">Back to {has('capture') ? 'the map' : (screenAt('')?.title ?? 'the start')}</a>
    </Empty>
  );
}
