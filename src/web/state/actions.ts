import { useRef, useState } from 'preact/hooks';
import { type TypedDocument, unwrap } from '../../client/index.ts';
import { client } from './api.ts';
import { messageOf } from './messages.ts';
import { refreshPast, visit } from './player.ts';
import { toast } from './toasts.ts';

export type Success<Data> = Exclude<Data[keyof Data], { __typename: 'GameError' }>;

/** Runs a mutation. It resolves to the success, and rejects on a refusal as on any other failure. */
export async function send<Data extends Record<string, { __typename: string }>, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Success<Data>> {
  const data = await client.request<Data, Variables>(document, variables);
  return unwrap(Object.values(data)[0] as Data[keyof Data]);
}

interface Action {
  isBusy: boolean;
  /** Does nothing while an earlier task runs. */
  run(task: () => Promise<unknown>): Promise<void>;
}

export function useAction(report: (problem: string) => void = (problem) => toast(problem, 'bad')): Action {
  const [isBusy, setBusy] = useState(false);
  const running = useRef(false);
  return {
    isBusy,
    async run(task) {
      if (running.current) return;
      running.current = true;
      setBusy(true);
      try {
        const before = visit.value.me?.sequence;
        await task();
        await refreshPast(before);
      } catch (error) {
        report(messageOf(error));
      } finally {
        running.current = false;
        setBusy(false);
      }
    },
  };
}
