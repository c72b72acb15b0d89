import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Drawable } from '../art/creature.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { onDemand } from '../ui/on-demand.tsx';

export type Kind = Drawable & { name: string };

export interface Growable {
  id: string;
  level: number;
  species: Kind & { evolutions: { level: number; into: Kind }[] };
}

/** Apart from the list that it was chosen in, where an evolution can move it to another page. */
export const growing: Signal<Growable | undefined> = signal<Growable | undefined>(undefined);

const Training = onDemand(() => import('./training-screen.tsx'));

/** Undefined at the end of a line, and 0 if it can evolve now. */
export function candyToEvolve({ level, species: { evolutions } }: Growable): number | undefined {
  return evolutions.length > 0
    ? Math.max(0, Math.min(...evolutions.map((way) => way.level)) - level)
    : undefined;
}

function close(): void {
  growing.value = undefined;
}

export function Growing(): VNode | null {
  useEffect(() => {
    Training.fetch();
    return close;
  }, []);
  const pokemon = growing.value;
  if (!pokemon) return null;
  return (
    <Dialog title="Training" onClose={close}>
      <Training>{({ TrainingScreen }) => <TrainingScreen chosen={pokemon} />}</Training>
    </Dialog>
  );
}
