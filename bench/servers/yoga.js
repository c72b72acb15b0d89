// Stock Yoga, with graphql-ws attached through getEnveloped as its documentation advises.
import { createServer } from 'node:http';
import { useGraphQlJit } from '@envelop/graphql-jit';
import { useServer } from 'graphql-ws/use/ws';
import { createYoga } from 'graphql-yoga';
import { WebSocketServer } from 'ws';
import { contextFor, host, port, schema } from './game.js';

const yoga = createYoga({
  schema,
  plugins: process.argv.includes('--jit') ? [useGraphQlJit()] : [],
  // Yoga copies a context's own properties onto its own object, so the methods are bound here.
  context: ({ request }) => {
    const context = contextFor(request?.headers.get('authorization') ?? undefined);
    return { ...context, once: context.once.bind(context), forget: context.forget.bind(context) };
  },
});
const server = createServer(yoga);

useServer(
  {
    execute: (args) => args.rootValue.execute(args),
    subscribe: (args) => args.rootValue.subscribe(args),
    onSubscribe: async (connection, _id, { query, operationName, variables }) => {
      const { execute, subscribe, contextFactory, parse, validate } = yoga.getEnveloped({ ...connection });
      const document = parse(query);
      const errors = validate(schema, document);
      if (errors.length > 0) return errors;
      const contextValue = await contextFactory();
      return {
        schema,
        document,
        operationName,
        variableValues: variables,
        contextValue,
        rootValue: { execute, subscribe },
      };
    },
  },
  new WebSocketServer({ server, path: yoga.graphqlEndpoint }),
);
server.listen(port, host);
