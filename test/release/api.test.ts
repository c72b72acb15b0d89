import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { expect, test } from 'vitest';
import * as client from '../../src/client/index.ts';
import { runCli } from '../support/process.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const releasedSdl = read('fixtures/schema.graphql');
const released = JSON.parse(read('fixtures/surface.json'));

function breaksIn(sdl) {
  const [before, after] = [buildSchema(releasedSdl), buildSchema(sdl)];
  // Enums, unions and interfaces are open, so the other "dangerous" changes are allowed.
  const defaults = findDangerousChanges(before, after).filter(
    ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
  );
  return [...findBreakingChanges(before, after), ...defaults].map(({ description }) => description);
}

test('the schema breaks nothing that was released', () => {
  expect(breaksIn(read('../../schema/schema.graphql'))).toEqual([]);
});

test('a removed field and a changed default count as breaks', () => {
  const changed = releasedSdl
    .replace('duelRating: Int!', 'rating: Int!')
    .replace('count: Int! = 1', 'count: Int! = 2');
  expect(breaksIn(changed)).toEqual([
    expect.stringContaining('duelRating was removed'),
    expect.stringContaining('buyBalls'),
  ]);
});

test('tallgrass/client still has every released export', () => {
  expect(Object.keys(client)).toEqual(expect.arrayContaining(released.client));
});

test.each(Object.entries(released.commands))(
  'tallgrass %s still has its flags, and --help',
  async (command, flags) => {
    const { code, stdout } = await runCli([...command.split(' '), '--help']);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: tallgrass ${command}`)]);
    expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  },
);
