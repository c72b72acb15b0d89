import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MeDocument, SignInDocument, SignOutDocument } from '../../../src/client/generated.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import { ok } from '../../support/api.ts';
import { programs } from '../../support/programs.ts';
import { World } from '../../support/world.ts';
import { replay, running } from '../duels/duelists.ts';
import { holdCommit, newMember, newReader } from './members.ts';

const sessions = { days: 10 };
const noFile = { RULES_FILE: '' };
const purging = { rules: { sessions, accounts: { purgeGuests: true } } };

describe.each(programs.redis ? ['embedded', 'redis'] : ['embedded'])('purging guests (%s)', (store) => {
  async function start(rules: object) {
    const world = await new World(store, { rules, testClock: true }).start();
    onTestFinished(() => world.stop());
    const exists = async ({ id }) => (await world.game.store.read(`player:${id}`, {})).version !== null;
    const playerCount = async () => (await world.api.get('{ worldStats { players } }')).players;
    return { world, playerCount, remaining: (...players) => Promise.all(players.map(exists)) };
  }

  test('takes those with no live token, by the ordinary deletion, and nobody else', async () => {
    const { world, remaining, playerCount } = await start(purging.rules);
    const [idle, active, watched] = await Promise.all([1, 2, 3].map(() => world.newPlayer()));
    const { player: member, credentials } = await newMember(world);
    const reader = await newReader(watched);
    const { duel, first: leaver, second: rival } = await running(world);
    for (const player of [leaver, watched, member]) ok(await player.get(SignOutDocument));

    await world.runFor(9 * DAY);
    expect(await remaining(leaver, idle, active, watched, member)).toEqual([false, true, true, true, true]);
    expect(JSON.stringify(await replay(world.api, duel))).toContain('Nameless Mage');

    for (const player of [active, reader, rival]) await player.get(MeDocument);
    await world.runFor(3 * DAY);
    expect(await remaining(idle, active, watched, member)).toEqual([false, true, true, true]);
    expect(await playerCount()).toBe(4);
    expect(ok(await world.api.get(SignInDocument, credentials)).player.id).toBe(member.id);
  });

  test('is off by default, and once on finds all who were stored before', async () => {
    const { world, playerCount, remaining } = await start({ sessions });
    const guests = await Promise.all(Array.from({ length: 110 }, () => world.newPlayer()));
    await world.runFor(30 * DAY);
    expect(await playerCount()).toBe(110);

    await world.restart(noFile, purging);
    await world.runFor(0);
    expect(await playerCount()).toBe(0);
    expect(await remaining(...guests)).not.toContain(true);
  });

  test('finds the guests of the first release', async () => {
    const fixture = (name) =>
      fileURLToPath(new URL(`../../release/fixtures/format-1/${name}`, import.meta.url));
    const saved = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
    const { world, remaining, playerCount } = await start({ sessions });
    await world.stopNodes();
    await restore(readStoreSettings(world.env), fixture('world.backup'), () => {});
    world.setTime(new Date(saved.savedAt).getTime() + (saved.rules.sessions.days + 1) * DAY);
    await world.addNode(noFile, purging);
    await world.runFor(0);
    const idOf = (token) => ({ id: token.split('_')[1] });
    expect(await remaining(idOf(saved.tokens.sandbox), idOf(saved.tokens.registered))).toEqual([false, true]);
    expect(await playerCount()).toBe(1);
  });

  test.runIf(store === 'redis')(
    'spares a guest whom another node hears from at the last moment',
    async () => {
      const { world, remaining } = await start(purging.rules);
      const guest = await world.newPlayer();
      const other = await world.addNode();
      await other.game.tasks.stop();
      await world.runFor(0);
      const deletion = holdCommit(world, ({ aggregate }) => aggregate === `player:${guest.id}`);
      world.skip(11 * DAY);
      const purged = world.runFor(0);
      await deletion.reached;
      world.advance(-2 * DAY);
      await guest.via(other).get(MeDocument);
      deletion.release();
      await purged;
      expect(await remaining(guest)).toEqual([true]);
    },
  );

  test.runIf(store === 'redis')('can be turned on to make room in a full Redis', async () => {
    const { world, remaining } = await start({ sessions });
    const guest = await world.newPlayer();
    ok(await guest.get(SignOutDocument));
    await world.redis.command('CONFIG', 'SET', 'maxmemory', 1);
    await world.restart(noFile, purging);
    await world.runFor(0);
    expect(await remaining(guest)).toEqual([false]);
  });
});
