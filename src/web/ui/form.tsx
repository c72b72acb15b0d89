import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../state/actions.ts';
import { Button, ignoreHeldEnter } from './button.tsx';
import { Problem } from './problem.tsx';

interface Props {
  /** The text of its button. */
  action: string;
  look?: string;
  /** Gets a reader of the fields, by name. If it fails, the reason is shown and the fields keep their text. */
  onSubmit: (field: (name: string) => string, form: HTMLFormElement) => Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, look = 'primary', onSubmit, children }: Props): VNode {
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  return (
    <form
      class="stack"
      onKeyDown={ignoreHeldEnter}
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy) return;
        const form = event.currentTarget;
        const fields = new FormData(form);
        setProblem('');
        void run(() => onSubmit((name) => String(fields.get(name) ?? ''), form));
      }}
    >
      {children}
      <Problem text={problem} />
      <Button look={look} disabled={isBusy}>
        {action}
      </Button>
    </form>
  );
}
