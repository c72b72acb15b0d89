import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { contextFor, host, port, schema } from './game.js';

await startStandaloneServer(new ApolloServer({ schema }), {
  listen: { host, port },
  // Apollo clones the context, which would leave its private fields behind.
  context: async ({ req }) => {
    const context = contextFor(req.headers.authorization);
    return { ...context, once: context.once.bind(context), forget: context.forget.bind(context) };
  },
});
