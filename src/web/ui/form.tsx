import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../state/actions.ts';
import { Button, ignoreHeldEnter } from './button.tsx';
import { Problem } from './problem.tsx';

/** Reads a form's fields by name, as they were when it was sent. */
export type Fields = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '');
}

interface Props {
  /** The text of its button. */
  action: string;
  look?: string;
  /** If it fails, the reason is shown and the fields keep their text. */
  onSubmit: (field: Fields, form: HTMLFormElement) => Promise<unknown>;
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
        const fields = fieldsOf(form);
        setProblem('');
        void run(() => onSubmit(fields, form));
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
