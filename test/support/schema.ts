import { compose } from '../../src/server/compose.ts';

/** That of a server with all the built-in features. */
export const { schema } = compose();
