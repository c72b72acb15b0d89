// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.

export interface Result {
  data?: Record<string, unknown> | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export interface Params {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown>;
}

export interface Session {
  /** The token that requests carry. */
  token: string | undefined;
  /** The names of the players that can be chosen, by token. */
  readonly names: Map<string, string>;
  /** The `data` of an operation of the playground's own, if it succeeded. */
  ask<Data>(query: string): Promise<Data | undefined>;
  /** An operation's results. It throws if a stream of them is cut. */
  send(params: Params, init: RequestInit): AsyncGenerator<Result>;
  /** Finds out which of the stored tokens the server accepts. */
  refresh(): Promise<void>;
  /** Stores a new token, and plays with it. */
  adopt(token: string): void;
}

export function createSession(endpoint: string, storage: Storage, onChange: () => void): Session {
  // The web app's player. It is never replaced, since it may be the only token of a guest.
  const SHARED = 'tallgrass.token';
  const OTHERS = 'tallgrass.playground.tokens';
  const others = (): string[] => storage.getItem(OTHERS)?.split(' ').reverse() ?? [];
  const names = new Map<string, string>();

  async function post(query: string, token: string | undefined): Promise<Result> {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return (await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify({ query }) })).json();
  }

  async function* send(params: Params, init: RequestInit): AsyncGenerator<Result> {
    const headers = new Headers(init.headers);
    headers.set('content-type', 'application/json');
    if (session.token && !headers.has('authorization'))
      headers.set('authorization', `Bearer ${session.token}`);
    const response = await fetch(endpoint, {
      ...init,
      method: 'POST',
      headers,
      body: JSON.stringify(params),
    });
    if (!response.body || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
      yield await response.json();
      return;
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) {
        if (line === 'event: complete') return;
        if (line.startsWith('data: {')) yield JSON.parse(line.slice(6));
      }
    }
    throw new Error('The connection was cut.');
  }

  async function check(token: string): Promise<void> {
    const result = await post('{ me { name } }', token).catch((): Result => ({}));
    const me = result.data?.me as { name: string } | undefined;
    // Only a clear no counts, and even then the token stays stored: another world may use this address.
    if (result.errors?.[0]?.extensions?.code === 'UNAUTHENTICATED') names.delete(token);
    else names.set(token, me?.name ?? names.get(token) ?? 'Unknown player');
  }

  const session: Session = {
    token: undefined,
    names,
    send,
    ask: async <Data>(query: string) => ((await post(query, session.token)).data as Data) ?? undefined,
    async refresh() {
      const stored = [storage.getItem(SHARED) ?? [], others()].flat();
      await Promise.all(stored.map(check));
      const usable = stored.filter((token) => names.has(token));
      for (const token of names.keys()) if (!usable.includes(token)) names.delete(token);
      if (!session.token || !names.has(session.token)) session.token = usable[0];
      onChange();
    },
    adopt(token) {
      if (storage.getItem(SHARED)) storage.setItem(OTHERS, [...others().reverse(), token].join(' '));
      else storage.setItem(SHARED, token);
      session.token = token;
    },
  };
  return session;
}
