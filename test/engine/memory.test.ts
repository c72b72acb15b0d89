import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MoveDocument, RegisterDocument, SignOutDocument } from '../../src/client/generated.ts';
import { newCredentials, signIn } from '../features/accounts/members.ts';
import { ok } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { World } from '../support/world.ts';
import { range, rules, step, stepsTaken } from './rig.ts';

/** A player whom `here` has just served, and the same player through a second node. */
async function start(env = {}) {
  const world = await new World('redis', { rules, env }).start();
  onTestFinished(() => world.stop());
  const here = await world.newPlayer();
  const there = here.via(await world.addNode());
  await step(here, 'first');
  const spies = world.nodes.flatMap(({ game }) => [
    vi.spyOn(game.store, 'read'),
    vi.spyOn(game.store, 'commit'),
  ]);
  const calls = () => spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  /** Each call to the store is one script. */
  const scriptsFor = async (work) => {
    const before = calls();
    await work();
    return calls() - before;
  };
  return { world, here, there, scriptsFor };
}

describe.skipIf(!programs.redis)('a node that remembers a player', () => {
  test('runs one script for a move, with a key or without', async () => {
    const { here, scriptsFor } = await start();
    for (const key of ['a', undefined, 'b', undefined])
      expect(await scriptsFor(() => step(here, key))).toBe(1);
    expect(await stepsTaken(here)).toBe(5);
  });

  test('forgets them after a minute of rest', async () => {
    const { here, scriptsFor } = await start();
    const now = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 61_000);
    onTestFinished(() => later.mockRestore());
    expect([await scriptsFor(() => step(here)), await scriptsFor(() => step(here))]).toEqual([2, 1]);
  });

  test('runs two for a player who goes to and fro, and soon one again when they stay', async () => {
    const { here, there, scriptsFor } = await start();
    for (const n of range(2, 21)) {
      const move = async () => expect(await step(n % 2 ? here : there, `key ${n}`)).toBe(n);
      expect(await scriptsFor(move)).toBe(2);
    }
    for (const n of range(1, 5)) await step(here, `stay ${n}`);
    expect(await scriptsFor(() => step(here, 'last'))).toBe(1);
  });

  test('does not act for a session that another node has ended', async () => {
    const { world, here, there } = await start();
    ok(await there.get(SignOutDocument));
    const versionNow = async () => (await world.game.store.read(`player:${here.id}`, {})).version;
    const version = await versionNow();
    expect(await here.errorCode(MoveDocument, { direction: 'RIGHT' })).toBe('UNAUTHENTICATED');
    expect(await versionNow()).toBe(version);
  });

  test('nor when it ended while the player went to and fro, and another session has stayed since', async () => {
    const { world, here, there, scriptsFor } = await start();
    const credentials = newCredentials();
    ok(await here.get(RegisterDocument, credentials));
    const device = await signIn(world.api, credentials);
    for (const n of range(1, 8)) await step(n % 2 ? here : there);
    ok(await there.get(SignOutDocument));
    for (const n of range(1, 6)) await step(device, `stay ${n}`);
    expect(await scriptsFor(() => step(device))).toBe(1);
    expect(await here.errorCode(MoveDocument, { direction: 'RIGHT' })).toBe('UNAUTHENTICATED');
  });

  test('does not refuse by what it remembers', async () => {
    const { here, there } = await start();
    ok(await here.get(MoveDocument, { direction: 'LEFT' }));
    expect(await here.get(MoveDocument, { direction: 'LEFT' })).toMatchObject({ __typename: 'GameError' });
    await step(there);
    expect(ok(await here.get(MoveDocument, { direction: 'LEFT' })).position.x).toBe(0);
  });

  test('answers the repeat of an older key, and of a key that another node took', async () => {
    const { here, there } = await start();
    await step(here, 'second');
    expect(await step(here, 'first')).toBe(1);
    await step(there, 'third');
    expect(await step(here, 'third')).toBe(3);
    expect(await stepsTaken(here)).toBe(3);
  });

  test('sees that an older key is used for another request', async () => {
    const { here } = await start();
    await step(here, 'second');
    const answer = await here.raw(MoveDocument, { direction: 'LEFT', idempotencyKey: 'first' });
    expect(JSON.stringify(answer)).toContain('IDEMPOTENCY_KEY_REUSED');
    expect(await stepsTaken(here)).toBe(2);
  });

  test.for(['one node', 'two nodes'])('counts each move once against the rate, on %s', async (nodes) => {
    const { here, there } = await start({ RATE_LIMIT: 'on', LIMIT_REQUESTS_PER_PLAYER: '10' });
    const codes = [];
    for (const n of range(2, 12)) {
      const player = nodes === 'two nodes' && n % 2 ? there : here;
      codes.push(await player.errorCode(MoveDocument, { direction: 'RIGHT' }));
    }
    expect(codes).toEqual([...Array(9).fill(undefined), 'RATE_LIMITED', 'RATE_LIMITED']);
  });
});
