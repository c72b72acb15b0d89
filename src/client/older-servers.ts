// The first release has no cursors, and a client can meet it during a rolling deploy.
import { TallgrassError } from './errors.ts';
import type { Operations } from './operations.ts';

/** How a server that has no cursors resumes its feeds. */
export const BY_NUMBER: Operations = {
  mutations: [],
  subscriptions: [
    { name: 'worldEvents', isPublic: true, resume: null },
    {
      name: 'battleTurns',
      isPublic: true,
      resume: { argument: 'afterTurn', argumentType: 'Int! = 0', field: 'number', newest: null },
    },
    {
      name: 'playerEvents',
      isPublic: false,
      resume: {
        argument: 'after',
        argumentType: 'SafeInt',
        field: 'sequence',
        newest: '{ me { sequence } }',
      },
    },
  ],
};

export function lacksCursors(error: unknown): boolean {
  const errors = error instanceof TallgrassError ? error.errors : [];
  return errors.some(({ message }) =>
    message.startsWith('Unknown argument "cursor" on field "Subscription.worldEvents"'),
  );
}
