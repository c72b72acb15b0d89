import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useQueue } from '../state/use-queue.ts';
import { Button, ignoreHeldEnter } from '../ui/button.tsx';
import { type Fields, fieldsOf } from '../ui/form.tsx';
import { Problem } from '../ui/problem.tsx';

interface Props {
  action: string;
  onSubmit: (field: Fields) => Promise<unknown>;
  children: ComponentChildren;
}

/** Unlike a `Form`, it is meant to be sent many times in a row, so every click counts. */
export function Drill({ action, onSubmit, children }: Props): VNode {
  const [problem, setProblem] = useState('');
  const { add, isFull } = useQueue(setProblem);
  return (
    <form
      onKeyDown={ignoreHeldEnter}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = fieldsOf(event.currentTarget);
        setProblem('');
        add(() => onSubmit(fields));
      }}
    >
      {children}
      <Problem text={problem} />
      <Button repeats disabled={isFull}>
        {action}
      </Button>
    </form>
  );
}
