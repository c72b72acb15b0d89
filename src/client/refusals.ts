import type { FieldNode } from '@0no-co/graphql.web';
import type { Draft } from './documents.ts';
import { TallgrassError } from './errors.ts';

/** For each root field, the name in the response of the `__typename` that the client added to it. */
export type AddedTypenames = ReadonlyMap<string, string>;

const ALIAS = 'tallgrassType';

/** Kept beside the results, so that each holds only what its document selects. */
const typenames = new WeakMap<object, unknown>();

const isTypename = ({ alias, name }: FieldNode): boolean => (alias ?? name).value === '__typename';

/** Selects `__typename` on each root field that could come back without it. */
export function addTypenames(draft: Draft): AddedTypenames {
  const added = new Map<string, string>();
  for (const [root, fields] of draft.roots) {
    const isCertain = fields.every(({ selectionSet }) =>
      selectionSet?.selections.some(
        (node) => node.kind === 'Field' && isTypename(node) && !node.directives?.length,
      ),
    );
    if (isCertain) continue;
    // An alias counts against the server's limit, so it is used only to keep apart from the document's own.
    const isTaken = fields.some((field) => draft.fieldsIn(field).some(isTypename));
    for (const field of fields) draft.select(field, isTaken ? `${ALIAS}: __typename` : '__typename');
    if (fields[0].selectionSet) added.set(root, isTaken ? ALIAS : '__typename');
  }
  return added;
}

/** Takes out of a response's data what `addTypenames` added, and remembers it for `unwrap`. */
export function takeTypenames(data: unknown, added: AddedTypenames): void {
  const take = (result: unknown, name: string): void => {
    if (Array.isArray(result)) for (const item of result) take(item, name);
    else if (result) {
      typenames.set(result, Reflect.get(result, name));
      Reflect.deleteProperty(result, name);
    }
  };
  for (const [root, name] of added) take((data as Record<string, unknown>)[root], name);
}

/**
 * The success of a mutation's result. A `GameError` is thrown instead. The types ask for `__typename`; a result
 * without it is told apart all the same if it came straight from this package's client, and is a TypeError if not.
 */
export function unwrap<Result extends { __typename: string }>(
  result: Result,
): Exclude<Result, { __typename: 'GameError' }> {
  const typename = typenames.get(result) ?? result.__typename;
  if (!typename) throw new TypeError('This result may be a refusal. Select __typename on it.');
  if (typename !== 'GameError') return result as Exclude<Result, { __typename: 'GameError' }>;
  const { code, message, field } = result as { code?: string; message?: string; field?: string | null };
  throw new TallgrassError(code ?? 'REFUSED', message ?? 'The rules refused this.', {
    field: field ?? undefined,
  });
}
