import type { Client, OperationOptions } from './client.ts';
import type { TypedDocument } from './documents.ts';
import { newKey, seeded } from './keys.ts';

/** For `createIntents`. */
export interface IntentsOptions {
  /**
   * Drops a failed intent once a new one, begun after the failure, has been answered. It suits an app whose
   * screen has shown the outcome by then, so that the same action later is meant anew. Default: false.
   */
  lapse?: boolean;
}

/** Mutations that a user may ask for again without their acting twice. */
export interface Intents {
  /**
   * As the client's `request`. If it rejects, the next call with the same document, variables and token
   * gets the same keys. Once it resolves, with a success or a refusal, the next such call acts anew.
   */
  request: Client['request'];
}

interface Intent {
  document: TypedDocument<unknown, never>;
  terms: string;
  seed: string;
}

function inOrder(_name: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Keeps each mutation's keys, in memory, until its outcome is known. */
export function createIntents(client: Client, { lapse = false }: IntentsOptions = {}): Intents {
  // One that is under way is not here, so an equal call made meanwhile is a second action.
  const failed = new Set<Intent>();
  return {
    async request<Result>(document: TypedDocument<Result, never>, given?: unknown, more?: OperationOptions) {
      const terms = JSON.stringify([client.token, given ?? {}], inOrder);
      const earlier = [...failed];
      const repeated = earlier.find((intent) => intent.document === document && intent.terms === terms);
      if (repeated) failed.delete(repeated);
      const seed = repeated?.seed ?? newKey();
      try {
        const data = await client.request<Result>(document as string, seeded(given, seed), more);
        if (lapse && !repeated) for (const intent of earlier) failed.delete(intent);
        return data;
      } catch (error) {
        // Whatever the last attempt met, one before it may have acted. A key that was never used costs nothing.
        failed.add({ document, terms, seed });
        throw error;
      }
    },
  };
}
