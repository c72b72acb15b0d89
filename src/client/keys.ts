import { perCatalogue } from './catalogue.ts';
import { Draft, type Payload, type TypedDocument, type Variables, valueIn } from './documents.ts';
import type { Operations } from './operations.ts';
import { type AddedTypenames, addTypenames } from './refusals.ts';

export interface Request {
  payload: Payload;
  isMutation: boolean;
  /** Sending it twice does no more than sending it once. */
  repeatable: boolean;
  rootCount: number;
  typenames: AddedTypenames;
}

// Not randomUUID, which a page served over plain HTTP lacks.
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const SEED = Symbol('seed');

/** Variables whose requests all get the same keys, whichever fields of the document turn out to take one. */
export function seeded(variables: unknown, seed: string): Variables {
  return { ...(variables as Variables), [SEED]: seed };
}

const planOf = perCatalogue((text, { mutations }) => {
  const takesKey = (field: string): boolean =>
    mutations.some(({ name, takesKey }) => takesKey && name === field);
  const draft = Draft.of(text);
  const isMutation = draft?.type === 'mutation';
  /** Each variable that holds a key, and for one that the client added, the argument that it stands in for. */
  const keys = new Map<string, ReturnType<Draft['argument']>>();
  let repeatable = draft !== undefined;
  for (const [name, fields] of isMutation ? draft.roots : []) {
    const given = draft?.argument(fields[0], 'idempotencyKey') ?? {};
    if (given.variable && !keys.has(given.variable)) keys.set(given.variable, given);
    else if (!given.variable && given.literal !== undefined) continue;
    else if (given.variable || takesKey(fields[0].name.value)) {
      // Each field needs a key of its own: with a shared one, the second would replay the first.
      draft?.bind(fields, 'idempotencyKey', `tallgrassKey_${name}`, 'String');
      keys.set(`tallgrassKey_${name}`, given);
    } else repeatable = false;
  }
  const typenames: AddedTypenames = isMutation ? addTypenames(draft) : new Map();
  const query = isMutation ? String(draft) : text;
  return { query, keys, isMutation, repeatable, rootCount: draft?.roots.size ?? 0, typenames };
});

/** Gives each mutation in the document a key, unless the caller did. */
export function withKeys(
  document: TypedDocument<unknown, never>,
  given: Variables,
  operations: Operations,
): Request {
  const { query, keys, ...facts } = planOf(document, operations);
  const { [SEED]: seed, ...variables } = given as Variables & { [SEED]?: string };
  for (const [index, [variable, argument]] of [...keys].entries()) {
    variables[variable] = valueIn(argument, given) ?? (seed ? `${seed}.${index}` : newKey());
  }
  return { payload: { query, variables }, ...facts };
}
