import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Me } from '../state/player.ts';
import { has } from '../state/server.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { guided, WHOEVER_IS_NEW } from './guided.ts';

const Tour = onDemand(() => import('./tour.tsx'));

export function FirstSteps({ me }: { me: Me }): VNode | null {
  // Growth needs every other feature of the loop.
  const isGuided = has('growth') && guided.value === me.id;
  useEffect(() => {
    if (guided.value === WHOEVER_IS_NEW) guided.value = me.sequence === 0 ? me.id : null;
    if (isGuided) Tour.fetch();
  }, [me.id, guided.value]);
  return isGuided ? <Tour>{({ Guide }) => <Guide key={me.id} me={me} />}</Tour> : null;
}
