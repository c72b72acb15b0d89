import { builtInOperations } from './built-in.generated.ts';
import { Draft, perDocument, type TypedDocument } from './documents.ts';
import { TallgrassError } from './errors.ts';
import type { Operations } from './operations.ts';

const QUESTION = `{ serverInfo {
  mutations { name takesKey }
  subscriptions { name isPublic resume { argument argumentType field numberArgument newest } }
} }`;

const rootsOf = perDocument((text) => {
  const draft = Draft.of(text);
  return { type: draft?.type, names: [...(draft?.roots.values() ?? [])].map(([field]) => field.name.value) };
});

/**
 * What one client knows of its server's operations. It starts with the built-in ones, and asks the server when
 * a document has another. So a feature's mutations are keyed with no table for an app to generate, or to forget.
 */
export class Catalogue {
  operations: Operations = builtInOperations;

  /** Whether `operations` has all of the document's root fields. */
  covers(document: TypedDocument<unknown, never>): boolean {
    const { type, names } = rootsOf(document);
    if (type !== 'mutation' && type !== 'subscription') return true;
    return names.every((name) => this.operations[`${type}s`].some((known) => known.name === name));
  }

  /** `ask` sends a query, and resolves to its data. */
  async learn(ask: (query: string) => Promise<unknown>): Promise<void> {
    try {
      this.operations = ((await ask(QUESTION)) as { serverInfo: Operations }).serverInfo;
    } catch (error) {
      // An older server has only the built-in operations, and will say what is wrong with the document.
      if (!(error instanceof TallgrassError && error.code === 'GRAPHQL_VALIDATION_FAILED')) throw error;
    }
  }
}

/** Works something out once for each document object and each state of a catalogue. */
export function perCatalogue<T>(
  make: (text: string, operations: Operations) => T,
): (document: TypedDocument<unknown, never>, operations: Operations) => T {
  const makers = new WeakMap<Operations, (document: TypedDocument<unknown, never>) => T>();
  return (document, operations) => {
    const maker = makers.get(operations) ?? perDocument((text) => make(text, operations));
    makers.set(operations, maker);
    return maker(document);
  };
}
