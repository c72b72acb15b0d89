import { expect, test } from 'vitest';
import { UpdatePlayerDocument } from '../../../src/client/generated.ts';
import { onEachStore } from '../../support/world.ts';
import { newPlayer, refusal } from './goals-api.ts';

onEachStore('days and streaks', {}, (world) => {
  async function given(now, timeZone) {
    world.setTime(now);
    const player = await newPlayer(world, { timeZone });
    const goal = await player.create('ETERNAL');
    return { player, goal, streak: async () => (await player.history(goal)).streak };
  }

  test.each([
    // Under 24 hours between the first and the last, and over 48: neither counts, only the dates.
    [
      'into summer time',
      'Europe/Berlin',
      '2024-03-30',
      ['2024-03-30T23:59:00+01:00', '2024-03-31T12:00:00+02:00', '2024-04-01T00:01:00+02:00'],
    ],
    [
      'out of summer time',
      'America/New_York',
      '2024-11-02',
      ['2024-11-02T00:01:00-04:00', '2024-11-03T23:59:00-05:00', '2024-11-04T00:01:00-05:00'],
    ],
    [
      'midnight in a half-hour zone',
      'Asia/Kolkata',
      '2024-06-01',
      ['2024-06-01T18:29:00Z', '2024-06-01T18:31:00Z', '2024-06-02T18:30:00Z'],
    ],
    [
      'a clock change of half an hour',
      'Australia/Lord_Howe',
      '2024-10-05',
      ['2024-10-05T23:59:00+10:30', '2024-10-06T23:59:00+11:00', '2024-10-07T00:00:00+11:00'],
    ],
  ])('a streak runs on across %s', async (_, timeZone, firstDay, times) => {
    const { player, goal } = await given(times[0], timeZone);
    for (const [index, time] of times.entries()) {
      world.setTime(time);
      expect(await player.record(goal)).toMatchObject({
        record: { day: new Date(Date.parse(firstDay) + index * 86_400_000).toISOString().slice(0, 10) },
        goal: { streak: { current: index + 1, longest: index + 1 } },
      });
    }
  });

  test("a streak stands through the next day of the player's zone, and no longer", async () => {
    const { player, goal, streak } = await given('2024-05-01T08:00:00+09:00', 'Asia/Tokyo');
    await player.record(goal);
    await player.record(goal);
    world.setTime('2024-05-02T23:58:00+09:00');
    expect(await streak()).toEqual({ current: 1, longest: 1 });
    world.setTime('2024-05-03T00:00:00+09:00');
    expect(await streak()).toEqual({ current: 0, longest: 1 });
  });

  test('a change of zone moves no record, and the streak goes on in the new one', async () => {
    const { player, goal, streak } = await given('2024-05-01T13:00:00Z', 'Pacific/Auckland');
    expect((await player.record(goal)).record.day).toBe('2024-05-02');
    await player.api.get(UpdatePlayerDocument, { timeZone: 'Pacific/Honolulu' });
    expect(await streak()).toEqual({ current: 1, longest: 1 });
    expect(await player.record(goal)).toMatchObject({
      record: { day: '2024-05-01' },
      goal: { streak: { current: 2 } },
    });
    expect(await player.days()).toEqual({ '2024-05-01': 10, '2024-05-02': 10 });
  });

  test("a record's own zone decides its day", async () => {
    const { player, goal } = await given('2024-05-01T23:00:00Z', undefined);
    expect((await player.record(goal)).record.day).toBe('2024-05-01');
    expect((await player.record(goal, { timeZone: 'Asia/Kathmandu' })).record.day).toBe('2024-05-02');
    expect(await player.tryRecord(goal, { timeZone: 'Mars/Olympus' })).toEqual(
      refusal('INVALID_INPUT', 'timeZone'),
    );
  });

  test('a back-dated record fills a gap, and undoing the last record of that day opens it again', async () => {
    const { player, goal, streak } = await given('2024-03-03T18:00:00Z', 'UTC');
    for (const day of ['2024-02-27', '2024-02-28', '2024-02-29', '2024-03-02', '2024-03-03'])
      await player.recordOn(goal, day);
    expect(await streak()).toEqual({ current: 2, longest: 3 });

    const [one, two] = [await player.recordOn(goal, '2024-03-01'), await player.recordOn(goal, '2024-03-01')];
    expect(one.goal.streak).toEqual({ current: 6, longest: 6 });
    expect((await player.undo(one.record)).goal.streak).toEqual({ current: 6, longest: 6 });
    expect((await player.undo(two.record)).goal.streak).toEqual({ current: 2, longest: 3 });
  });

  test('a clock a little ahead counts as now, and one further ahead is refused', async () => {
    const { player, goal } = await given('2024-05-01T23:57:00Z', 'UTC');
    const { record } = await player.record(goal, { occurredAt: '2024-05-02T00:02:00Z' });
    expect(record).toMatchObject({
      day: '2024-05-01',
      occurredAt: expect.stringMatching(/^2024-05-01T23:5/),
    });
    for (const occurredAt of ['2024-05-02T00:04:00Z', '1969-12-31T23:59:59Z']) {
      expect(await player.tryRecord(goal, { occurredAt })).toEqual(refusal('INVALID_INPUT', 'occurredAt'));
    }
  });
});
