import { useEffect, useState } from 'preact/hooks';
import type { TypedDocument } from '../../client/index.ts';
import { client, revision } from './api.ts';
import { messageOf } from './messages.ts';

const RETRY_MS = 3000;

/** With neither `data` nor `problem`, it is loading. */
export interface Remote<Data> {
  data?: Data;
  problem?: string;
  retry(): void;
}

/**
 * Reads again after a failure, and whenever the player has changed unless it `isFixed`. The last answer stays
 * until the next.
 */
export function useQuery<Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
  { isFixed = false }: { isFixed?: boolean } = {},
): Remote<Data> {
  const [state, setState] = useState<Omit<Remote<Data>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  const version = revision.value;
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    client.request<Data, Variables>(document, variables, { signal: stop.signal }).then(
      (data) => stop.signal.aborted || setState({ data }),
      (error) => {
        if (stop.signal.aborted) return;
        setState(({ data }) => ({ data, problem: messageOf(error) }));
        timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      },
    );
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [document, JSON.stringify(variables), isFixed || version, attempt]);
  return {
    ...state,
    retry() {
      setState(({ data }) => ({ data }));
      setAttempt(attempt + 1);
    },
  };
}
