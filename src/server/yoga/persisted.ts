import type { GraphQLParams, Plugin } from 'graphql-yoga';
import { hashOf, type PersistedQueries } from '../transports/persisted-queries.ts';
import { httpError } from './statuses.ts';

const UNCACHED = { headers: { 'Cache-Control': 'no-store' } };

/**
 * Automatic persisted queries, in two halves round the user's plugins. Those see the text of a known hash, as a cache
 * must. They are also the first to be asked about an unknown one, and no text is learnt that they have refused.
 */
export function usePersistedQueries(persisted: PersistedQueries): { before: Plugin; after: Plugin } {
  /** By the operation's context. */
  const offered = new WeakMap<object, GraphQLParams>();
  return {
    before: {
      onParams({ params, setParams, context }) {
        if (!hashOf(params)) return;
        if (params.query) offered.set(context, params);
        else setParams({ ...params, query: persisted.find(params) });
      },
    },
    after: {
      onParams({ params, context }) {
        const given = offered.get(context);
        const hash = hashOf(given ?? params);
        if (!hash) return;
        if (!params.query) {
          // Apollo's clients go by this message.
          throw httpError('PersistedQueryNotFound', { code: 'PERSISTED_QUERY_NOT_FOUND' }, UNCACHED);
        }
        if (typeof given?.query === 'string' && !persisted.add(hash, given.query)) {
          const message = '`sha256Hash` is not the SHA-256 hash of `query`.';
          throw httpError(message, { code: 'BAD_REQUEST' }, { status: 400 });
        }
      },
    },
  };
}

/** In its place. Apollo's clients then send the text, and no more hashes. */
export const useNoPersistedQueries: Plugin = {
  onParams({ params }) {
    if (!hashOf(params) || params.query) return;
    throw httpError('PersistedQueryNotSupported', { code: 'PERSISTED_QUERY_NOT_SUPPORTED' }, UNCACHED);
  },
};
