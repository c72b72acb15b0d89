import { createServer } from 'node:http';
import { execute, GraphQLError, getIntrospectionQuery } from 'graphql';
import { createYoga } from 'graphql-yoga';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MoveDocument, SeenSpeciesDocument, TrainerDocument } from '../../src/client/generated.ts';
import { Context } from '../../src/core/context.ts';
import { ApiError } from '../../src/kernel/errors.ts';
import { responseTypes } from '../../src/server/transports/quick-path.ts';
import { textOf } from '../support/api.ts';
import { rawRequest } from '../support/raw-http.ts';
import { schema } from '../support/schema.ts';
import { onStore } from '../support/world.ts';

const TWO = 'query A { map { width } } query B { shop { ball price } }';
const SPECIES =
  'query($n: Int, $all: Boolean! = true) { species(number: $n) { name types @include(if: $all) } }';

const UNCAUGHT = 'query($only: Boolean) { pokedex { seen(uncaughtOnly: $only) { totalCount } } }';

const bodies = {
  'a public query': { query: '{ map { width rows } species(name: "mew") { id weightKg baseStats { hp } } }' },
  'a private query': { query: textOf(TrainerDocument) },
  'a page': { query: textOf(SeenSpeciesDocument), variables: { first: 2 } },
  'a mutation': { query: textOf(MoveDocument), variables: { direction: 'RIGHT', idempotencyKey: 'same' } },
  'a refusal': { query: 'mutation { flee { __typename ... on GameError { code message field } } }' },
  'two mutations': { query: 'mutation { a: flee { __typename } b: strike { __typename } }' },
  'the first of two operations': { query: TWO, operationName: 'A' },
  'the second of two operations': { query: TWO, operationName: 'B' },
  'two operations and no name': { query: TWO },
  'an unknown operation name': { query: TWO, operationName: 'C' },
  'variables and a directive': { query: SPECIES, variables: { n: 6, all: false } },
  'default variables': { query: SPECIES, variables: { n: 6 }, operationName: null, extensions: {} },
  'an argument left to its default': { query: UNCAUGHT },
  'a condition on one spread of a fragment': {
    query:
      'query($no: Boolean!) { a: map { ...F @skip(if: $no) rows } b: map { ...F } } fragment F on WorldMap { width }',
    variables: { no: true },
  },
  'one fragment spread in several places, and merged with fields': {
    query:
      '{ a: me { ...F position { y } } b: me { ...F ...F } } fragment F on Player { name position { x } }',
  },
  'one value for a list, and a number for an id': {
    query: 'mutation($ids: [ID!]!) { setParty(pokemonIds: $ids) { ... on GameError { code field } } }',
    variables: { ids: 7 },
  },
  'a skipped fragment, and a field merged from two': {
    query:
      'query($no: Boolean!) { map { ...A @skip(if: $no) height ... @include(if: $no) { height rows } } map { width @skip(if: $no) } } fragment A on WorldMap { width height }',
    variables: { no: true },
  },
  'aliases and text that would break generated code': {
    query: '{ constructor: map { toString: width } species(name: "\\"`\\\\ \\u2028") { id } }',
  },
  'an alias of __proto__': { query: '{ __proto__: map { width } }' },
  'an input field left to its default': {
    query:
      'mutation($input: CreateGoalInput!) { createGoal(input: $input, idempotencyKey: "goal") { ... on GoalSuccess { goal { details } } } }',
    variables: { input: { kind: 'SIMPLE', name: 'Read', points: 5 } },
  },
  'an error in a nullable field': { query: '{ species { id } map { width } }' },
  'errors in several non-null fields': {
    query: '{ a: searchSpecies(first: -1) { totalCount } b: searchSpecies(first: 999) { totalCount } }',
  },
  'errors inside a list': { query: '{ searchSpecies(first: 3) { nodes { name(language: "xx") } } }' },
  'several private fields': { query: '{ me { id } pokedex { id } }' },
  'a syntax error': { query: '{ map { ' },
  'an unknown field': { query: '{ map { depth } nothing }' },
  'a fragment cycle': { query: '{ map { ...A } } fragment A on WorldMap { ...A }' },
  introspection: { query: getIntrospectionQuery() },
  'one type': { query: '{ __typename __type(name: "Position") { fields { name } } }' },
  'no query': { variables: {} },
  'an empty query': { query: '' },
  'variables that are no object': { query: '{ __typename }', variables: [] },
  'an unknown parameter': { query: '{ __typename }', other: 1 },
  'a batch': [{ query: '{ __typename }' }, { query: '{ nothing }' }, { query: '{ me { id } }' }, {}],
  'broken JSON': '{"query": ',
};

function likePlainYoga(world) {
  let plain;
  let plainUrl;
  let player;

  beforeAll(async () => {
    player = await world.newPlayer({ seed: 'differential' });
    const yoga = createYoga({
      schema,
      logging: false,
      batching: true,
      cors: { credentials: false, exposedHeaders: ['X-Request-Id', 'Retry-After'] },
      maskedErrors: {
        maskError: (error) =>
          error.originalError instanceof ApiError
            ? new GraphQLError(error.message, {
                nodes: error.nodes,
                path: error.path,
                extensions: error.extensions,
              })
            : error,
      },
      plugins: [
        {
          onExecute: ({ setExecuteFn, args }) => {
            const caller = {
              authorization: args.contextValue.request.headers.get('authorization'),
              address: 'plain',
            };
            setExecuteFn((given) => execute({ ...given, contextValue: new Context(world.game, caller) }));
          },
        },
      ],
    });
    plain = createServer(yoga);
    await new Promise((resolve) => plain.listen(0, '127.0.0.1', resolve));
    plainUrl = `http://127.0.0.1:${plain.address().port}`;
  });
  afterAll(() => void plain.close());

  async function compare(path, request) {
    const answer = async (url) => {
      const { status, headers, text } = await rawRequest(url + path, request);
      const shown = Object.entries(headers).filter(([name]) =>
        /^(content-type|access-control-|vary|allow)/.test(name),
      );
      return {
        status,
        headers: Object.fromEntries(shown),
        body: /^[{[]/.test(text) ? JSON.parse(text) : text,
      };
    };
    const expected = await answer(plainUrl);
    // The third run of an operation is the first compiled one.
    for (let run = 0; run < 4; run++)
      expect(await answer(world.url), JSON.stringify(request)).toEqual(expected);
  }

  const post = (body, headers) => ({
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });

  test.each(Object.keys(bodies))('%s', async (name) => {
    await compare('/graphql', post(bodies[name], { accept: 'application/json', ...player.headers }));
    await compare(
      '/graphql',
      post(bodies[name], { accept: 'application/graphql-response+json', origin: 'https://a.example' }),
    );
  });

  test.each([...responseTypes.keys(), 'application/xml', 'application/*'])('Accept: %s', async (accept) => {
    for (const query of ['{ map { width } }', '{ nothing }'])
      await compare('/graphql', post({ query }, accept && { accept }));
  });

  test('GET, other media types, other methods and a preflight', async () => {
    const accept = 'application/json';
    await compare('/graphql?query={map{width}}', { headers: { accept } });
    await compare('/graphql?query=mutation{flee{__typename}}', { headers: { accept, ...player.headers } });
    await compare('/graphql', post('{ map { width } }', { accept, 'content-type': 'application/graphql' }));
    await compare('/graphql', post({ query: '{ __typename }' }, { accept, 'content-type': 'text/plain' }));
    await compare('/graphql', { ...post({ query: '{ __typename }' }, { accept }), method: 'PATCH' });
    const asks = {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    await compare('/graphql', { method: 'OPTIONS', headers: { origin: 'https://a.example', ...asks } });
  });
}

onStore('embedded', 'the server answers like plain Yoga with graphql-js', {}, likePlainYoga);
onStore('embedded', 'so does one with a plugin', { plugins: [{}] }, likePlainYoga);
