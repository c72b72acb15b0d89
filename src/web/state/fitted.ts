import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type Feature, has } from './server.ts';

function isLacking(node: { kind?: string; name?: { value: string } }): boolean {
  if (node.kind !== 'FragmentSpread' && node.kind !== 'FragmentDefinition') return false;
  // The feature's name, then one word.
  const [, first, rest] = node.name?.value.match(/^If([A-Z])(\w+)[A-Z][a-z]+$/) ?? [];
  return first !== undefined && !has(`${first.toLowerCase()}${rest}` as Feature);
}

// The hooks and the client tell documents apart by identity.
const made = new WeakMap<object, object>();

/** `Data` without the promise of the fields of `Parts`. */
export type Lacking<Data, Parts> = Omit<Data, keyof Parts> & Partial<Parts>;

/**
 * The document without the fragments of the features that the server lacks: `IfGoalsPlayer` needs `goals`. GraphQL
 * validates what `@include` skips, so they have to go. Call it after `meetServer`, and type the result with `Lacking`.
 */
export function fitted<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
): TypedDocumentNode<Data, Variables> {
  if (!made.has(document)) {
    const text = JSON.stringify(document, (_key, value: unknown) =>
      Array.isArray(value) ? value.filter((node) => !isLacking(node)) : value,
    );
    made.set(document, JSON.parse(text));
  }
  return made.get(document) as typeof document;
}
