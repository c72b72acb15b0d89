// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.
import type { DocumentNode, OperationDefinitionNode } from 'graphql';
import type { createFollower } from './follower.ts';
import type { createIdFinder } from './ids.ts';
import type { Params, Result, Session } from './session.ts';

interface Extras {
  headers?: Record<string, string>;
  documentAST?: DocumentNode;
}

export interface Helpers {
  createIdFinder: typeof createIdFinder;
  createFollower: typeof createFollower;
}

/** A result as it is shown. What the playground did is under a key of its own. */
type Shown = Result & { playground?: object };

export type Fetcher = (params: Params, extras?: Extras) => AsyncIterableIterator<Shown>;

/** GraphiQL's way to the server: it adds the token and missing ids, and keeps the tokens that come back. */
export function createFetcher(session: Session, helpers: Helpers): Fetcher {
  const EARLIER_RESULTS = 20;
  const SESSION_FIELDS = /^(createPlayer|signIn|signOut|deletePlayer)$/;
  const findIds = helpers.createIdFinder(session);
  const follow = helpers.createFollower(session);

  function operationOf(
    { operationName }: Params,
    { documentAST }: Extras,
  ): OperationDefinitionNode | undefined {
    const operations = documentAST?.definitions.filter((node) => 'operation' in node) ?? [];
    return operations.find(({ name }) => !operationName || name?.value === operationName);
  }

  /** Takes from a mutation's result the token of a new session. */
  async function learn({ data }: Result, { selectionSet }: OperationDefinitionNode): Promise<void> {
    for (const field of selectionSet.selections) {
      if (field.kind !== 'Field') continue;
      const value = data?.[(field.alias ?? field.name).value] as { token?: string } | undefined;
      if (value?.token && ['createPlayer', 'signIn'].includes(field.name.value)) session.adopt(value.token);
      if (SESSION_FIELDS.test(field.name.value) || field.name.value === 'updatePlayer')
        await session.refresh();
    }
  }

  async function findPlayer(): Promise<boolean> {
    const refused = session.token;
    // Another window may have signed in or out since this one last looked.
    await session.refresh();
    if (session.token) return !refused;
    const data = await session.ask<{ createPlayer: { token?: string } }>(
      'mutation { createPlayer(name: "Guest") { ... on SessionSuccess { token } } }',
    );
    if (data?.createPlayer.token) session.adopt(data.createPlayer.token);
    await session.refresh();
    return session.token !== undefined;
  }

  async function* run(
    params: Params,
    extras: Extras,
    signal: AbortSignal,
    again = false,
  ): AsyncGenerator<Shown> {
    const operation = operationOf(params, extras);
    const ownToken = new Headers(extras.headers).has('authorization');
    const missing = (operation?.variableDefinitions ?? [])
      .filter(({ type, defaultValue }) => type.kind === 'NonNullType' && !defaultValue)
      .map(({ variable }) => variable.name.value)
      .filter((name) => !ownToken && params.variables?.[name] === undefined);
    const { found, advice } = await findIds(missing);
    const variables = { ...params.variables, ...found };
    const earlier: unknown[] = [];

    const results =
      operation?.operation === 'subscription'
        ? follow({ ...params, variables }, operation, extras.headers ?? {}, signal)
        : session.send(
            { ...params, variables },
            { headers: { accept: 'application/json', ...extras.headers }, signal },
          );

    for await (const result of results) {
      if (operation?.operation === 'mutation' && result.data) await learn(result, operation);
      const needsPlayer = result.errors?.[0]?.extensions?.code === 'UNAUTHENTICATED' && earlier.length === 0;
      // Without a player nothing has run, unless the operation itself began or ended a session.
      const repeatable = !operation?.selectionSet.selections.some(
        (node) => 'name' in node && SESSION_FIELDS.test(node.name.value),
      );
      if (needsPlayer && !ownToken && !again && repeatable && (await findPlayer())) {
        return yield* run(params, extras, signal, true);
      }
      const notes = Object.entries({ advice, filledIn: found, earlierResults: [...earlier] }).filter(
        ([, note]) => Object.keys(note).length > 0,
      );
      yield notes.length > 0 ? { ...result, playground: Object.fromEntries(notes) } : result;
      // GraphiQL shows only the newest result of a subscription, which would hide a replay.
      earlier.unshift(result.data);
      earlier.splice(EARLIER_RESULTS);
    }
  }

  return (params, extras = {}) => {
    const stop = new AbortController();
    const results = run(params, extras, stop.signal);
    const done = { done: true, value: undefined } as const;
    return {
      next: () => results.next().catch((error) => (stop.signal.aborted ? done : Promise.reject(error))),
      // A generator's own `return` would wait for the next event.
      async return() {
        stop.abort();
        return done;
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  };
}
