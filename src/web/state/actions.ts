import { useRef, useState } from 'preact/hooks';
import { createIntents, type TypedDocument, unwrap } from '../../client/index.ts';
import { client } from './api.ts';
import { messageOf } from './messages.ts';
import { refresh, showResult } from './player.ts';
import { toast } from './toasts.ts';

export type Success<Data> = Exclude<Data[keyof Data], { __typename: 'GameError' }>;

const intents = createIntents(client, { lapse: true });

/**
 * Runs a mutation. It resolves to the success, and rejects on a refusal as on any other failure. Sent again
 * after a lost reply, it acts once.
 */
export async function send<Data extends Record<string, { __typename: string }>, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Success<Data>> {
  const data = await intents.request<Data, Variables>(document, variables);
  return unwrap(Object.values(data)[0] as Data[keyof Data]);
}

interface Action {
  /** From the call of `run` until the result is on screen. */
  isBusy: boolean;
  /** A task waits for the one before it. */
  run(task: () => Promise<unknown>): Promise<void>;
}

export function useAction(report: (problem: string) => void = (problem) => toast(problem, 'bad')): Action {
  const [tasks, setTasks] = useState(0);
  const last = useRef(Promise.resolve());
  return {
    isBusy: tasks > 0,
    run(task) {
      setTasks((count) => count + 1);
      last.current = last.current
        .then(task)
        .then(showResult, (error) => {
          report(messageOf(error));
          // A refusal often means that the screen is behind.
          void refresh();
        })
        .finally(() => setTasks((count) => count - 1));
      return last.current;
    },
  };
}
