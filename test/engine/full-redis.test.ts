import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CreateReadTokenDocument,
  DeletePlayerDocument,
  MeDocument,
  MoveDocument,
  RegisterDocument,
  SignInDocument,
  SignOutDocument,
} from '../../src/client/generated.ts';
import { newCredentials, newMember, redisContents, signIn } from '../features/accounts/members.ts';
import { ratings, replay, running } from '../features/duels/duelists.ts';
import { commitOf } from '../store/support.ts';
import { ok } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { World, type WorldOptions } from '../support/world.ts';

async function start(options: WorldOptions = {}) {
  const world = await new World('redis', options).start();
  onTestFinished(() => world.stop());
  const limit = (bytes: number) => world.redis.command('CONFIG', 'SET', 'maxmemory', bytes);
  return { world, fillUp: () => limit(1), makeRoom: () => limit(0) };
}

describe.skipIf(!programs.redis)('on a full Redis', () => {
  test('what would add to it is refused, and told why', async () => {
    const { world, fillUp } = await start();
    const player = await world.newPlayer();
    await fillUp();
    const answers = await Promise.all([
      player.raw(MoveDocument, { direction: 'RIGHT' }),
      player.raw(CreateReadTokenDocument, { label: 'Wall' }),
      player.raw(RegisterDocument, newCredentials()),
      world.api.raw('mutation { createPlayer(name: "New") { __typename } }'),
    ]);
    for (const { errors } of answers) {
      expect(errors[0].extensions).toMatchObject({ code: 'UNAVAILABLE', reason: 'STORE_FULL' });
      expect(errors[0].message).toMatch(/^The store is full/);
    }
  });

  test('every commit is told why, also if Redis has not seen the script before', async () => {
    const { world, fillUp } = await start();
    await fillUp();
    const commits = Array.from({ length: 8 }, (_, i) => world.game.store.commit(commitOf(`a:${i}`, [])));
    const reasons = commits.map((commit) => commit.catch((error) => error.extensions?.reason));
    expect(await Promise.all(reasons)).toEqual(Array(8).fill('STORE_FULL'));
  });

  test('a player signs in and out, and guesses at a password are still counted', async () => {
    const { world, fillUp } = await start({ env: { RATE_LIMIT: 'on', LIMIT_SIGN_INS_PER_USERNAME: '2' } });
    const { player, credentials } = await newMember(world);
    await fillUp();
    const device = await signIn(world.api, credentials);
    expect((await device.get(MeDocument)).id).toBe(player.id);
    ok(await device.get(SignOutDocument));
    expect(await device.errorCode(MeDocument)).toBe('UNAUTHENTICATED');

    const guess = { ...credentials, password: 'a wrong guess' };
    expect(await world.api.get(SignInDocument, guess)).toMatchObject({ code: 'WRONG_CREDENTIALS' });
    expect(await world.api.errorCode(SignInDocument, guess)).toBe('RATE_LIMITED');
  });

  test('a deletion goes through to the erasure, behind refused moves too, and the rival is paid later', async () => {
    const { world, fillUp, makeRoom } = await start();
    const { duel, first, second } = await running(world);
    ok(await first.get(RegisterDocument, newCredentials()));
    await fillUp();

    const moves = Array.from({ length: 5 }, () => first.raw(MoveDocument, { direction: 'RIGHT' }));
    ok(await first.get(DeletePlayerDocument));
    await Promise.all(moves);
    const isTheirs = (key) => new RegExp(`^\\S+}[pc]:(username|player:${first.id})`).test(key);
    await expect.poll(async () => (await redisContents(world)).filter(isTheirs)).toEqual([]);
    expect((await replay(world.api, duel)).status).toBe('OVER');

    await makeRoom();
    await expect.poll(() => ratings(second)).toEqual([1016]);
  });

  test('tasks that it holds up are counted as overdue', async () => {
    const { world, fillUp, makeRoom } = await start({ testClock: true });
    await running(world);
    await world.runFor(5000);
    const overdue = () => world.metric('tallgrass_overdue_tasks');
    await fillUp();
    expect(await overdue()).toBe(0);

    world.skip(31_000);
    await expect.poll(() => world.logs.some(({ msg }) => msg === 'A task failed')).toBe(true);
    expect(await overdue()).toBe(1);

    await makeRoom();
    await expect.poll(overdue).toBe(0);
  });
});
