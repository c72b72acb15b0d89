import { Catalogue } from './catalogue.ts';
import type { TypedDocument, Variables } from './documents.ts';
import { isTransient, post, type Route, withRetries } from './http.ts';
import { withKeys } from './keys.ts';
import { takeTypenames } from './refusals.ts';
import { type ConnectionStatus, SharedSocket } from './socket.ts';
import { Subscription } from './subscription.ts';

export interface ClientOptions {
  /** The server's address, with or without `/graphql`. In a browser it may be relative. */
  url: string | URL;
  /** A session token. Default: none, which is enough for public fields. */
  token?: string | null;
  /** How long one attempt at a request may take. Default: 10,000. */
  timeoutMs?: number;
  /** How long after its first failure a request is still tried again. 0 turns retries off. Default: 30,000. */
  retryForMs?: number;
  /** How often the socket is pinged, and how long it has to open or to answer. Default: 10,000. */
  heartbeatMs?: number;
  /** Called when `status` changes. Default: none. */
  onStatus?(status: ConnectionStatus): void;
}

export interface OperationOptions {
  /** Aborting rejects a request with the signal's reason, and ends a subscription quietly. Default: none. */
  signal?: AbortSignal;
}

/** Variables may be left out when none is required. */
type Arguments<Given> =
  Record<string, never> extends Given
    ? [variables?: Given, options?: OperationOptions]
    : [variables: Given, options?: OperationOptions];

export interface Client {
  /**
   * Runs a query or a mutation, and resolves to its `data`. Mutations get an `idempotencyKey` if they take
   * one and have none, and what is safe to repeat is retried. Rejects with a `TallgrassError`.
   */
  request<Result = unknown, Given = Variables>(
    document: TypedDocument<Result, Given>,
    ...rest: Arguments<NoInfer<Given>>
  ): Promise<Result>;
  /**
   * Starts a subscription at once, and yields each result's `data`. It reconnects for as long as it takes,
   * and one that follows a log, such as `playerEvents`, goes on from the last event seen. Leave the loop to end it.
   */
  subscribe<Result = unknown, Given = Variables>(
    document: TypedDocument<Result, Given>,
    ...rest: Arguments<NoInfer<Given>>
  ): AsyncIterableIterator<Result>;
  /**
   * Later requests use this token; those under way keep theirs. Public subscriptions go on, and
   * a private feed ends with TOKEN_CHANGED, since its place may be in another player's log.
   */
  setToken(token: string | null | undefined): void;
  readonly token: string | undefined;
  readonly status: ConnectionStatus;
  /** Ends every subscription, and with them the socket. */
  close(): void;
}

const A_QUERY = { repeatable: true, rootCount: 1 };

function endpointOf(url: string | URL): string {
  const base = globalThis.location?.href;
  const endpoint = /^https?:\/\//i.test(String(url)) || base ? new URL(url, base) : undefined;
  if (!endpoint?.protocol.startsWith('http')) {
    throw new TypeError(`url must start with http:// or https://, unlike "${url}".`);
  }
  endpoint.pathname = endpoint.pathname.replace(/(\/graphql)?\/*$/, '/graphql');
  endpoint.hash = '';
  return endpoint.href;
}

// fetch would refuse such a header in the same way as it reports a network fault.
function checkToken(token: string | null | undefined): string | undefined {
  if (token && /[^!-~]/.test(token)) throw new TypeError('token must be printable ASCII with no spaces.');
  return token || undefined;
}

export function createClient(options: ClientOptions): Client {
  const { timeoutMs = 10_000, retryForMs = 30_000, heartbeatMs = 10_000, onStatus } = options;
  const endpoint = endpointOf(options.url);
  let token = checkToken(options.token);
  const url = endpoint.replace(/^http/, 'ws');
  const socket = new SharedSocket({ url, heartbeatMs, onStatus, token: () => token });
  const subscriptions = new Set<Subscription<unknown>>();
  const route = (signal?: AbortSignal): Route => ({ endpoint, token, timeoutMs, signal });

  const catalogue = new Catalogue();
  const ask = (query: string, signal?: AbortSignal): Promise<unknown> =>
    post({ query, variables: {} }, route(signal));

  return {
    async request<Result>(document: TypedDocument<Result, never>, given?: unknown, more?: OperationOptions) {
      const variables = { ...(given as Variables) };
      const way = route(more?.signal);
      if (!catalogue.covers(document)) {
        await withRetries(
          A_QUERY,
          () => catalogue.learn((query) => ask(query, way.signal)),
          retryForMs,
          way.signal,
        );
      }
      const request = withKeys(document, variables, catalogue.operations);
      // A subscription "from now" is to see what the mutations after it do.
      const earlier = request.isMutation ? [...subscriptions] : [];
      const attempt = async (): Promise<unknown> => {
        for (const anchored of await Promise.allSettled(earlier.map((each) => each.anchor()))) {
          // That subscription will try again, and would then begin after this mutation.
          if (anchored.status === 'rejected' && isTransient(anchored.reason)) throw anchored.reason;
        }
        return post(request.payload, way);
      };
      const data = await withRetries(request, attempt, retryForMs, way.signal);
      takeTypenames(data, request.typenames);
      return data as Result;
    },
    subscribe<Result>(document: TypedDocument<Result, never>, given?: unknown, more?: OperationOptions) {
      const ended = (): void => {
        subscriptions.delete(subscription);
        if (subscriptions.size === 0) socket.close();
      };
      const source = { socket, catalogue, ask, token: () => token, ended };
      const subscription = new Subscription<Result>(
        document,
        { ...(given as Variables) },
        source,
        more?.signal,
      );
      if (more?.signal?.aborted) return subscription;
      subscriptions.add(subscription);
      socket.open();
      void subscription.start();
      return subscription;
    },
    setToken(next) {
      if (checkToken(next) === token) return;
      token = checkToken(next);
      for (const subscription of subscriptions) subscription.tokenChanged();
      socket.renew();
    },
    get token() {
      return token;
    },
    get status() {
      return socket.status;
    },
    close() {
      for (const subscription of subscriptions) void subscription.return();
    },
  };
}
