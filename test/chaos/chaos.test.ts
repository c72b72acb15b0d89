import { beforeAll, describe, expect, test } from 'vitest';
import { programs } from '../support/programs.ts';
import { breakages } from './broken-server.mjs';
import { check } from './checker.ts';
import { type History, successOf } from './history.ts';
import { runChaos } from './run.ts';
import { findingsIn, PATIENCE_MS, SHORT } from './short.ts';

describe.skipIf(!programs.redis)('a short chaos run on Redis', () => {
  let run: Awaited<ReturnType<typeof runChaos>>;
  beforeAll(async () => {
    run = await runChaos({ ...SHORT, store: 'redis' });
  }, PATIENCE_MS);

  test('meets every kind of fault, and loses and repeats nothing', () => {
    expect(findingsIn(run.history)).toEqual([]);
    expect(Object.keys(run.faults).filter((name) => !name.startsWith('faults during'))).toHaveLength(8);
    expect(run.faults['faults during an import']).toBeGreaterThan(0);
    expect(run.history.visits.length).toBeGreaterThan(5);
    expect(
      Math.min(run.retries, run.resumes, run.history.duels.length, run.history.raids.length),
    ).toBeGreaterThan(0);
  });

  const record = {
    name: 'recordEvent',
    key: 'forged',
    variables: {},
    answers: [{ record: { recordId: 'x' } }],
  };
  const forgeries: [string, string, (history: History) => unknown][] = [
    [
      'lost',
      'an acknowledged command with no effect',
      ({ players }) => players[0].commands.push(record as never),
    ],
    ['twice', 'a second effect of one key', ({ players }) => players[0].events.push(players[0].events[0])],
    [
      'untrue',
      'an outcome that did not happen',
      ({ players }) => (successOf(players[0].commands[0]).goal.goalId = 'x'),
    ],
    ['feed', 'a gap in a feed', ({ players }) => players[0].events.splice(1, 1)],
    ['feed', 'a missing last event', ({ players }) => players[0].events.pop()],
    ['feed', 'a repeated turn', ({ duels }) => duels[0].events.unshift(duels[0].events[0])],
    ['news', 'a world event that is missing', ({ news }) => news.events.pop()],
    ['news', 'a world event that comes twice', ({ news }) => news.events.push(news.events[0])],
    ['state', 'a coin too many', ({ players }) => players[0].state.coins++],
    ['duel', 'a duel that never ends', ({ duels }) => (duels[0].state.status = 'ACTIVE')],
    ['guild', 'a member who was refused', ({ raids }) => raids[0].state.members.push({ id: 'x' })],
    ['blow', 'a doubled blow', ({ raids }) => raids[0].state.raid.turns.push(raids[0].events[1])],
    ['spoils', 'doubled spoils', ({ raids }) => (raids[0].players[0].candy += 5)],
    ['rating', 'a rating that moved alone', ({ players }) => players[0].state.duelRating++],
  ];

  test.each(forgeries)('would be found "%s" with %s', (kind, _, forge) => {
    const history = structuredClone(run.history);
    forge(history);
    expect(check(history)[kind]).not.toEqual([]);
  });
});

test('a short chaos run on the embedded store loses and repeats nothing', {
  timeout: PATIENCE_MS,
}, async () => {
  const { history, faults } = await runChaos({ ...SHORT, store: 'embedded', commands: 600 });

  expect(findingsIn(history)).toEqual([]);
  expect(faults['a node killed']).toBe(2);
});

test('the checker fails a run whose receipts are broken', { timeout: PATIENCE_MS }, async () => {
  const store = programs.redis ? 'redis' : 'embedded';
  const { history } = await runChaos({
    ...SHORT,
    store,
    nodes: 1,
    commands: 600,
    rounds: 0,
    break: ['receipts'],
  });

  const { twice, state } = check(history);
  expect(twice).not.toEqual([]);
  expect(state).not.toEqual([]);
});

// In one run, to be quick. `npm run chaos -- --break NAME` shows each alone.
describe('on a server that is broken in every other way, the checker finds', () => {
  const signs = {
    causes: ['cause', /CharacterRested/],
    events: ['doubled', /PokemonEncountered/],
    refusals: ['refusal', /STALE_TURN/],
    boards: ['board', /^POINTS_EARNED has .*"value":10\}/],
    usernames: ['account', /ended \["won","won"\]/],
    deletions: ['account', /is still there/],
    imports: ['import', /,499\]/],
    blows: ['blow', /struck 2 times/],
    resumes: ['feed', /\(typed client\): \d+ came after/],
  };
  const names = Object.keys(breakages).filter((name) => name !== 'receipts');
  let found: ReturnType<typeof check>;
  beforeAll(async () => {
    found = check(
      (await runChaos({ ...SHORT, store: 'embedded', commands: 800, rounds: 0, break: names })).history,
    );
  }, PATIENCE_MS);

  test.each(names)('broken %s', (name) => {
    const [kind, sign] = signs[name];
    expect(found[kind]).toContainEqual(expect.stringMatching(sign));
  });
});
