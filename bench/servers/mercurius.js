import Fastify from 'fastify';
import mercurius from 'mercurius';
import { contextFor, host, port, schema } from './game.js';

const app = Fastify();
app.register(mercurius, {
  schema,
  jit: 1,
  context: (request) => contextFor(request.headers.authorization),
  subscription: { context: () => contextFor(undefined) },
});
await app.listen({ host, port });
