import { expect, test } from 'vitest';
import { BuyBallsDocument, PointsByDayDocument } from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newPlayer, refusal } from './goals-api.ts';

const EVENTS = `subscription { playerEvents(after: 0) {
  __typename message
  ... on GoalCreated { goalId goalKind goalName description details points target bonus done isComplete }
  ... on GoalUpdated { goalId points details }
  ... on GoalDeleted { goalId }
  ... on GoalRecorded { recordId day points bonus done isComplete streak { current longest } score coins level }
  ... on RecordUndone { recordId points done isComplete score coins revokedBonus { recordId day bonus } }
  ... on GoalsImported { importMode goalCount score level }
} }`;

onEachStore('the ledger', { rules: { capture: { startingBag: {} } } }, (world) => {
  test('an undo takes back what was paid, whatever the goal says by now, and only once', async () => {
    const player = await newPlayer(world);
    const { goal, record } = await player.record(await player.create('SIMPLE', { points: 30 }));
    await player.tryUpdate(goal, { points: 1 });
    ok(await player.api.get(BuyBallsDocument, { ball: 'POKE', count: 2 }));

    expect(await player.undo(record)).toMatchObject({
      record: { points: 30, undone: true },
      goal: { isComplete: false },
      player: { score: 0, coins: -20 },
    });
    expect(await player.tryUndo(record)).toEqual(refusal('ALREADY_UNDONE', 'recordId'));
    expect(await player.days()).toEqual({});
    expect((await player.list({ completed: false })).goals.totalCount).toBe(1);
  });

  test('reopening a checklist takes the bonus from its own record and day, and completing pays it anew', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('CHECKLIST', { target: 2, bonus: 100 });
    const first = await player.recordOn(goal, '2024-05-01');
    const second = await player.recordOn(goal, '2024-05-02');
    await player.tryUpdate(goal, { bonus: 7 });

    expect((await player.undo(first.record)).player).toMatchObject({ score: 10, coins: 10 });
    expect(await player.days()).toEqual({ '2024-05-02': 10 });
    expect((await player.history(goal)).records.nodes[0]).toMatchObject({
      id: second.record.id,
      points: 10,
      bonus: 0,
    });

    const third = await player.recordOn(goal, '2024-05-03');
    expect(third).toMatchObject({ record: { points: 17, bonus: 7 }, player: { score: 27 } });
    expect(await player.undo(third.record)).toMatchObject({
      record: { points: 17, bonus: 7 },
      player: { score: 10 },
    });
  });

  test('deleting a goal keeps what it paid, and its records are gone', async () => {
    const player = await newPlayer(world);
    const { goal, record } = await player.recordOn(await player.create('SIMPLE'), '2024-05-01');
    expect(await player.tryDelete(goal)).toMatchObject({ id: goal.id });
    expect(await player.tryUndo(record)).toEqual(refusal('NOT_FOUND', 'recordId'));
    expect(await player.list({ completed: true })).toMatchObject({
      score: 10,
      coins: 10,
      goals: { totalCount: 0 },
    });
    expect(await player.days()).toEqual({ '2024-05-01': 10 });
  });

  test('a history pages by when things happened, latest first', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('ETERNAL');
    for (const day of ['2024-05-02', '1999-12-31', '2024-05-03', '2024-05-02'])
      await player.recordOn(goal, day);
    const { records } = await player.history(goal, { first: 2 });
    const rest = await player.history(goal, { after: records.pageInfo.endCursor });
    expect(records.totalCount).toBe(4);
    expect([...records.nodes, ...rest.records.nodes].map((record) => record.day)).toEqual([
      '2024-05-03',
      '2024-05-02',
      '2024-05-02',
      '1999-12-31',
    ]);
  });

  test('points by day include both ends of any range', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('ETERNAL');
    for (const day of ['2024-02-28', '2024-02-29', '2024-03-01', '2024-03-01', '2024-03-02'])
      await player.recordOn(goal, day);
    expect(await player.days({ from: '2024-02-29', to: '2024-03-01' })).toEqual({
      '2024-02-29': 10,
      '2024-03-01': 20,
    });
    expect(Object.keys(await player.days({ from: '0000-01-01', to: '9999-12-31' }))).toHaveLength(4);
    expect(await player.api.errorCode(PointsByDayDocument, { from: '2024-03-02', to: '2024-03-01' })).toBe(
      'BAD_USER_INPUT',
    );
  });

  test('a score grows past 32 bits, and is refused before it would lose a point', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('ETERNAL', { points: 1_000_000 });
    await player.import(`${2 ** 31 - 1}`);
    expect((await player.record(goal)).player.score).toBe(2_148_483_647);
    await player.import(`${Number.MAX_SAFE_INTEGER}`, { mode: 'REPLACE' });
    expect(await player.tryRecord(await player.create('ETERNAL'))).toMatchObject({ code: 'LIMIT_REACHED' });
    expect(await player.tryImport('1')).toMatchObject({ code: 'LIMIT_REACHED' });
  });

  test('a record repeated at once, or weeks later, pays once', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('SIMPLE');
    const again = () => player.record(goal, { idempotencyKey: 'tap' });
    const [{ record }, twin] = await Promise.all([again(), again()]);
    expect(twin).toMatchObject({ record, player: { score: 10 } });
    expect(await player.tryRecord(goal, { idempotencyKey: 'tap', timeZone: 'UTC' })).toMatchObject({
      code: 'IDEMPOTENCY_KEY_REUSED',
    });

    world.advance(21 * 86_400_000);
    await player.undo(record);
    expect(await again()).toMatchObject({ record: { ...record, undone: true }, player: { score: 0 } });
    await player.tryDelete(goal);
    expect(await again()).toMatchObject({
      record,
      goal: { id: goal.id, name: 'Deleted goal' },
      player: { score: 0 },
    });
  });

  test('the world counts the records that stand, and not imported ones', async () => {
    const total = async () => (await world.api.get('{ worldStats { goalRecords } }')).goalRecords;
    const [player, before] = [await newPlayer(world), await total()];
    const goal = await player.create('ETERNAL');
    await player.record(goal);
    await player.undo((await player.record(goal)).record);
    await player.import(await player.export('JSON'));
    expect(await total()).toBe(before + 1);
  });

  test('the world hears that a goal was completed, and not which', async () => {
    const player = await newPlayer(world);
    const feed = world.api.subscribe('subscription { worldEvents { kind message player { id } } }');
    // The feed is live only, and gives no sign that it has started.
    while (feed.events.length === 0) await player.record(await player.create('SIMPLE', { name: 'Secret' }));
    expect(feed.events[0]).toEqual({
      kind: 'GOAL_COMPLETED',
      message: 'A goal was completed.',
      player: { id: player.api.id },
    });
    feed.close();
  });

  test('every change is an event with the facts of its time', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('CHECKLIST', { target: 2, bonus: 100 });
    const first = await player.recordOn(goal, '2024-05-01');
    await player.tryUpdate(goal, { points: 1 });
    const second = await player.recordOn(goal, '2024-05-02');
    await player.undo(first.record);
    await player.tryDelete(goal);
    await player.import('400\nEternal:Walk,,5');

    const feed = player.api.subscribe(EVENTS);
    expect(await feed.take(7)).toMatchObject([
      {
        __typename: 'GoalCreated',
        goalId: goal.id,
        goalKind: 'CHECKLIST',
        goalName: 'Row',
        points: 10,
        target: 2,
        bonus: 100,
        done: 0,
      },
      {
        __typename: 'GoalRecorded',
        message: 'You recorded Row for 10 points.',
        recordId: first.record.id,
        done: 1,
        score: 10,
      },
      { __typename: 'GoalUpdated', points: 1, details: '[ ] Row -- Completed 1/2' },
      {
        message: 'You completed Row for 101 points.',
        bonus: 100,
        isComplete: true,
        streak: { current: 0, longest: 2 },
        coins: 111,
        level: 2,
      },
      {
        __typename: 'RecordUndone',
        points: 10,
        done: 1,
        score: 1,
        revokedBonus: { recordId: second.record.id, day: '2024-05-02', bonus: 100 },
      },
      { __typename: 'GoalDeleted', goalId: goal.id },
      { __typename: 'GoalsImported', importMode: 'MERGE', goalCount: 1, score: 401, level: 3 },
    ]);
    feed.close();
  });
});
