import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CheckInsDocument, UpdatePlayerDocument } from '../../../src/client/generated.ts';
import { DAY, HOUR } from '../../../src/kernel/clock.ts';
import { addDays } from '../../../src/kernel/days.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import { newPlayer } from '../goals/goals-api.ts';
import { candyOf, checkIn, create, raidOf, startRaid } from '../guilds/guildmates.ts';

const standing = async ({ api }) => {
  const { rows } = await api.get(
    `{ leaderboard(metric: CHECK_INS, around: "${api.id}", first: 1) { rows { value player { id } } } }`,
  );
  return rows.find(({ player }) => player.id === api.id)?.value ?? 0;
};

const fileWith = (day) =>
  JSON.stringify({
    format: 'tallgrass-goals',
    version: 1,
    score: 1,
    goals: [
      {
        kind: 'ETERNAL',
        name: 'Brought',
        points: 1,
        records: [{ occurredAt: new Date(Date.parse(day) - 13 * HOUR).toISOString(), day, points: 1 }],
      },
    ],
  });

onEachStore('check-ins', {}, (world) => {
  const given = () => {
    world.setTime('2026-06-10T12:00:00Z');
    return newPlayer(world);
  };

  test("a goal's first record of today or yesterday counts and pays, and no other", async () => {
    const player = await given();
    const goal = await player.create('ETERNAL');
    for (const day of ['10', '10', '09', '09', '08']) await player.recordOn(goal, `2026-06-${day}`);
    await player.record(goal, { timeZone: 'Pacific/Kiritimati' });
    await player.import(fileWith('2026-06-10'));
    await player.record((await player.list()).goals.nodes[1]);
    expect(await player.api.get(CheckInsDocument)).toMatchObject({
      candy: 2,
      checkInsToday: { day: '2026-06-10', goalIds: [goal.id], paid: 1, limit: 5 },
    });
    expect(await standing(player)).toBe(2);
    expect(await player.api.get('{ me { checkIns(from: "2026-06-01", to: "2026-06-09") { day } } }')).toEqual(
      { checkIns: [{ day: '2026-06-09' }] },
    );
  });

  test('it counts until its last record is undone, at any age, and is never paid again', async () => {
    const player = await given();
    const goal = await player.create('ETERNAL');
    const records = [(await player.record(goal)).record, (await player.record(goal)).record];
    await player.undo(records[0]);
    expect(await standing(player)).toBe(1);
    await player.undo(records[1]);
    expect(await standing(player)).toBe(0);
    const again = await player.record(goal);
    expect([await standing(player), await candyOf(player.api)]).toEqual([1, 1]);
    world.advance(100 * DAY);
    await player.undo(again.record);
    expect([await standing(player), await candyOf(player.api)]).toEqual([0, 1]);
  });

  test('a day holds five; an undo makes room on the board but not for candy, and deleting a goal keeps its check-in', async () => {
    const player = await given();
    const records = await checkIn(player.api, 6);
    await player.undo(records[5]);
    expect(await standing(player)).toBe(5);
    await player.undo(records[0]);
    await checkIn(player.api, 2);
    for (const goal of (await player.list()).goals.nodes) await player.tryDelete(goal);
    expect([await standing(player), await candyOf(player.api)]).toEqual([5, 5]);
  });
});

onStore(
  'embedded',
  'the daily cap',
  { rules: { checkIns: { perDay: 2 }, raids: { hpPerMember: 1_000_000, days: 300 } } },
  (world) => {
    const ZONES = ['Pacific/Kiritimati', 'Etc/GMT+12', 'UTC'];
    const pick = fc.nat(99);
    const step = fc.oneof(
      {
        weight: 7,
        arbitrary: fc.tuple(
          fc.constant('record'),
          pick,
          fc.constantFrom(0, 0, 12, 24, 50),
          fc.constantFrom(undefined, ...ZONES),
        ),
      },
      { weight: 3, arbitrary: fc.tuple(fc.constant('undo'), pick) },
      fc.tuple(fc.constant('create')),
      fc.tuple(fc.constant('delete'), pick),
      fc.tuple(fc.constant('import'), fc.constantFrom('MERGE', 'REPLACE')),
      fc.tuple(fc.constant('travel'), fc.constantFrom(...ZONES), fc.constantFrom(0, 12)),
      fc.tuple(fc.constant('wait'), fc.constantFrom(5, 24)),
    );

    test('holds for candy and blows in any order of records, undos, deletions, imports and zone changes', async () => {
      let reached = 0;
      const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
        world.setTime('2026-06-10T09:00:00Z');
        const player = await newPlayer(world);
        const guild = await create(player.api);
        await startRaid(player.api, guild);
        for (let count = 0; count < 3; count++) await player.create('ETERNAL');
        const records = [];
        /** The goals that each day has paid for, as the player saw it. */
        const paid = new Map<string, string[]>();
        for (const [kind, ...args] of steps as [string, ...never[]][]) {
          const before = await player.api.get('{ me { candy today goals { nodes { id } } } }');
          const goal = before.goals.nodes[args[0] % before.goals.nodes.length];
          let record;
          if (kind === 'record' && goal) {
            const occurredAt = new Date(world.game.clock() - args[1] * HOUR).toISOString();
            ({ record } = await player.record(goal, { occurredAt, timeZone: args[2] }));
            records.push(record);
          } else if (kind === 'undo' && records.length > 0)
            await player.tryUndo(records.splice(args[0] % records.length, 1)[0]);
          else if (kind === 'create') await player.create('ETERNAL');
          else if (kind === 'delete' && goal) await player.tryDelete(goal);
          else if (kind === 'import')
            await player.import(fileWith(addDays(before.today, -1)), { mode: args[0] });
          else if (kind === 'travel')
            ok(await player.api.get(UpdatePlayerDocument, { timeZone: args[0], dayStartHour: args[1] }));
          else if (kind === 'wait') world.advance(args[0] * HOUR);

          const gained = (await candyOf(player.api)) - before.candy;
          if (gained === 0) continue;
          expect([kind, gained]).toEqual(['record', 1]);
          expect([before.today, addDays(before.today, -1)]).toContain(record.day);
          const goals = paid.get(record.day) ?? [];
          expect(goals).not.toContain(goal.id);
          paid.set(record.day, [...goals, goal.id]);
          expect(goals.length).toBeLessThan(2);
          reached += goals.length;
        }
        await world.game.delivered();
        expect((await raidOf(player.api, guild)).turnCount - 1).toBe(await candyOf(player.api));
      });
      await fc.assert(property, { seed: 19, numRuns: 20 });
      expect(reached).toBeGreaterThan(20);
    });
  },
);
