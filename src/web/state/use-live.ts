import { useEffect, useState } from 'preact/hooks';
import type { TypedDocument } from '../../client/index.ts';
import { client } from './api.ts';
import { messageOf } from './messages.ts';
import type { Remote } from './use-query.ts';

const RETRY_MS = 10_000;

/** Folds a subscription's results into one value. A failed one starts over, since a wall screen has no one to press a button. */
export function useFolded<Data, Variables, Value>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
  fold: (before: Value | undefined, result: Data) => Value,
): Remote<Value> {
  const [state, setState] = useState<Omit<Remote<Value>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function read(): Promise<void> {
      let data: Value | undefined;
      for await (const result of client.subscribe<Data, Variables>(document, variables, {
        signal: stop.signal,
      })) {
        data = fold(data, result);
        setState({ data });
      }
    }
    setState({});
    read().catch((error) => {
      setState({ problem: messageOf(error), error });
      timer = setTimeout(retry, RETRY_MS);
    });
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [document, JSON.stringify(variables), attempt]);
  return { ...state, retry };
}

/** A subscription's newest result. */
export function useLive<Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
): Remote<Data> {
  return useFolded<Data, Variables, Data>(document, variables, (_before, result) => result);
}
