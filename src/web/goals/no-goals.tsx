import type { VNode } from 'preact';
import { has } from '../state/server.ts';
import { Empty } from '../ui/empty.tsx';

export function NoGoals({ title }: { title: string }): VNode {
  const pay = has('capture') ? 'coins for the shop' : 'points';
  return (
    <Empty
      title={title}
      hint={`Set a goal from real life, or import yours from Habitica or Loop. Each tick pays ${pay}.`}
    />
  );
}
