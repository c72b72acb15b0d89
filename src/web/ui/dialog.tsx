import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../state/back.ts';
import { Button } from './button.tsx';
import { Toasts } from './toasts.tsx';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.field input')?.focus();
    // Closing, unlike removal, gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  useLayoutEffect(() => closeOnBack(() => ref.current?.close()), []);
  return (
    <dialog ref={ref} aria-labelledby={titleId} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <Button look="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}
