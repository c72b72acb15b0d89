import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import type { Growable } from './growable.ts';

/** Apart from the list that it was chosen in, where an evolution can move it to another page. */
export const growing: Signal<Growable | undefined> = signal<Growable | undefined>(undefined);

const Fetched = onDemand(() => import('./training.tsx'));

function close(): void {
  growing.value = undefined;
}

export function Growing(): VNode | null {
  useEffect(() => {
    Fetched.fetch();
    return close;
  }, []);
  const pokemon = growing.value;
  if (!pokemon) return null;
  return (
    <Dialog title="Training" onClose={close}>
      <Fetched>{({ Training }) => <Training chosen={pokemon} />}</Fetched>
    </Dialog>
  );
}
