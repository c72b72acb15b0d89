import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TypedDocument } from '../../client/index.ts';
import { client, connection, hasCode, isUnanswered, revision, wasRefused } from './api.ts';
import { isFromMemory, type PrivateName, recall, remember } from './memory.ts';
import { messageOf } from './messages.ts';
import { dropReader, noteReader } from './readers.ts';

const RETRY_MS = 3000;

/** With neither `data` nor `problem`, it is loading. */
export interface Remote<Data> {
  data?: Data;
  problem?: string;
  /** What `problem` puts into words, from a subscription. */
  error?: unknown;
  retry(): void;
}

interface Options {
  /** Whether it stays as it is when the player changes. */
  isFixed?: boolean;
  /** The name to remember its answer under, which stands in while the server is away. */
  keptAs?: PrivateName;
  /** Also reads again this long after each answer. */
  everyMs?: number;
}

/** Reads again after a failure, and whenever the player has changed. The last answer stays until the next. */
export function useQuery<Data, Variables>(
  document: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables>,
  { isFixed = false, keptAs, everyMs }: Options = {},
): Remote<Data> {
  const [state, setState] = useState<Omit<Remote<Data>, 'retry'> & { reader?: object }>({});
  const [attempt, setAttempt] = useState(0);
  const version = revision.value;
  // A read outlives the next change of the player: on a slow line, each would otherwise cancel the one before.
  const reader = useMemo(
    () => ({ stop: new AbortController(), asked: 0, shown: 0 }),
    [document, JSON.stringify(variables)],
  );
  // Effects run late, so the question before can still be answered. A pager would take that for the page it has turned to.
  const shown = useRef(state);
  if (state.reader === reader) shown.current = state;
  const question = [document, variables];

  useEffect(() => {
    if (!isFixed) noteReader(reader, -1);
    const isAway = isFromMemory.value || connection.value === 'reconnecting' || !navigator.onLine;
    const data = keptAs && isAway ? recall<Data>(keptAs, question) : undefined;
    if (data) setState({ data, reader });
    return () => {
      reader.stop.abort();
      dropReader(reader);
    };
  }, [reader]);

  useEffect(() => {
    // One that has just become fixed answers no later revision, so nobody may wait for it.
    if (isFixed) dropReader(reader);
    const { signal } = reader.stop;
    const { token } = client;
    const turn = ++reader.asked;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const note = (): void => void (isFixed || noteReader(reader, version));
    client.request<Data, Variables>(document, variables, { signal }).then(
      (data) => {
        if (signal.aborted || turn < reader.shown) return;
        reader.shown = turn;
        if (keptAs && token === client.token) remember(keptAs, question, data);
        setState({ data, reader });
        note();
        if (everyMs && turn === reader.asked) timer = setTimeout(() => setAttempt(attempt + 1), everyMs);
      },
      (error) => {
        if (signal.aborted || turn < reader.asked) return;
        if (hasCode(error, 'UNAUTHENTICATED') || hasCode(error, 'FORBIDDEN')) wasRefused.value = true;
        const kept = keptAs && isUnanswered(error) ? recall<Data>(keptAs, question) : undefined;
        setState(
          kept ? { data: kept, reader } : { data: shown.current.data, problem: messageOf(error), reader },
        );
        note();
        timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      },
    );
    return () => clearTimeout(timer);
  }, [reader, isFixed || version, attempt]);

  return {
    data: shown.current.data,
    problem: shown.current.problem,
    retry() {
      setState({ data: shown.current.data, reader });
      setAttempt(attempt + 1);
    },
  };
}
