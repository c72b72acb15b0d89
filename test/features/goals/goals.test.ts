import { expect, test } from 'vitest';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { goalsOf, newPlayer, refusal } from './goals-api.ts';

onEachStore('goals', {}, (world) => {
  test('a simple goal pays once, and is then complete', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('SIMPLE', {
      name: 'Fix the gate',
      description: 'New hinge',
      points: 100,
    });
    expect(goal).toMatchObject({
      __typename: 'SimpleGoal',
      name: 'Fix the gate',
      description: 'New hinge',
      points: 100,
    });
    expect(goal.details).toBe('[ ] Fix the gate (New hinge)');

    expect(await player.record(goal)).toMatchObject({
      record: { points: 100, bonus: 0, undone: false },
      goal: { isComplete: true, details: '[X] Fix the gate (New hinge)' },
      player: { score: 100, coins: 100, level: 2 },
    });
    expect(await player.tryRecord(goal)).toEqual(refusal('GOAL_COMPLETE', 'goalId'));
    expect(await player.list()).toMatchObject({ score: 100 });
  });

  test('an eternal goal pays every time, and is never complete', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('ETERNAL', { name: 'Stretch', points: 25 });
    for (const score of [25, 50, 75]) {
      expect(await player.record(goal)).toMatchObject({
        goal: { __typename: 'EternalGoal', isComplete: false, details: '[ ] Stretch' },
        player: { score },
      });
    }
  });

  test('a checklist pays its bonus once, with the record that reaches the target', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('CHECKLIST', {
      name: 'Swim',
      description: 'Laps',
      points: 50,
      target: 3,
      bonus: 500,
    });
    expect(goal.details).toBe('[ ] Swim (Laps) -- Completed 0/3');
    for (const [points, bonus, score, details] of [
      [50, 0, 50, '[ ] Swim (Laps) -- Completed 1/3'],
      [50, 0, 100, '[ ] Swim (Laps) -- Completed 2/3'],
      [550, 500, 650, '[X] Swim (Laps) -- Completed 3/3'],
    ]) {
      expect(await player.record(goal)).toMatchObject({
        record: { points, bonus },
        goal: { details },
        player: { score },
      });
    }
    expect(await player.tryRecord(goal)).toEqual(refusal('GOAL_COMPLETE', 'goalId'));
  });

  test('goals and the score are saved as text, and loaded again', async () => {
    const player = await newPlayer(world);
    await player.record(
      await player.create('SIMPLE', { name: 'Paint', description: 'The fence', points: 100 }),
    );
    await player.create('ETERNAL', { name: 'Walk', points: 25 });
    await player.record(
      await player.create('CHECKLIST', { description: 'On the lake', points: 50, target: 4, bonus: 100 }),
    );

    const text = await player.export();
    expect(text).toBe(
      '150\nSimpleGoal:Paint,The fence,100,True\nEternalGoal:Walk,,25\nChecklistGoal:Row,On the lake,50,100,4,1\n',
    );
    const other = await newPlayer(world);
    expect(await other.import(text)).toMatchObject({
      fileScore: 150,
      warnings: [],
      player: { score: 150, coins: 0 },
    });
    expect((await other.list()).goals.nodes.map((goal) => goal.details)).toEqual([
      '[X] Paint (The fence)',
      '[ ] Walk',
      '[ ] Row (On the lake) -- Completed 1/4',
    ]);
  });

  test.each([
    [-50, 1],
    [0, 1],
    [99, 1],
    [100, 2],
    [399, 2],
    [400, 3],
    [10 ** 14 - 1, 10 ** 6],
    [10 ** 14, 10 ** 6 + 1],
  ])('a score of %d is level %d', async (score, level) => {
    const player = await newPlayer(world);
    expect((await player.import(`${score}`)).player).toMatchObject({ score, level });
  });

  test('the list pages oldest first, whole or by completion', async () => {
    const player = await newPlayer(world);
    await player.import(
      Array.from({ length: 12 }, (_, n) => `Simple:Goal ${n},,1,${n % 3 === 0}`).join('\n'),
    );
    const pages = async (completed) => {
      const names = [];
      for (let after, more = true; more; ) {
        const { goals } = await player.list({ completed, first: 5, after });
        names.push(`${goals.nodes.map((goal) => goal.name.slice(5))} of ${goals.totalCount}`);
        ({ endCursor: after, hasNextPage: more } = goals.pageInfo);
      }
      return names;
    };
    expect(await pages(undefined)).toEqual(['0,1,2,3,4 of 12', '5,6,7,8,9 of 12', '10,11 of 12']);
    expect(await pages(false)).toEqual(['1,2,4,5,7 of 8', '8,10,11 of 8']);
    expect(await pages(true)).toEqual(['0,3,6,9 of 4']);
  });

  test.each([
    ['name', { name: ' \n' }],
    ['name', { name: 'x'.repeat(201) }],
    ['name', { name: 'half \ud83c' }],
    ['description', { description: 'x'.repeat(1001) }],
    ['points', { points: -1 }],
    ['points', { points: 1_000_001 }],
    ['bonus', { bonus: 5 }],
    ['target', { kind: 'ETERNAL', target: 5 }],
    ['target', { kind: 'CHECKLIST' }],
    ['target', { kind: 'CHECKLIST', target: 0 }],
    ['target', { kind: 'CHECKLIST', target: 1_000_001 }],
    ['bonus', { kind: 'CHECKLIST', target: 1, bonus: -1 }],
  ])('a bad %s is refused by name (%#)', async (field, input) => {
    const player = await newPlayer(world);
    expect(await player.tryCreate({ kind: 'SIMPLE', ...input })).toEqual(refusal('INVALID_INPUT', field));
    expect((await player.list()).goals.totalCount).toBe(0);
  });

  test('an edit changes only what it names, and one that makes no sense says why', async () => {
    const player = await newPlayer(world);
    const goal = await player.create('CHECKLIST', { description: 'Hard', target: 4, bonus: 7 });
    await player.record(goal);
    await player.record(goal);
    expect(await player.tryUpdate(goal, { target: 1 })).toEqual(
      refusal('INVALID_INPUT', 'target', 'below the 2 already done'),
    );
    expect(await player.tryUpdate(goal, { target: 2 })).toEqual(
      refusal('INVALID_INPUT', 'target', 'would complete'),
    );
    expect(await player.tryUpdate(await player.create('SIMPLE'), { bonus: 1 })).toEqual(
      refusal('INVALID_INPUT', 'bonus', 'Only a checklist'),
    );

    const edited = ok(await player.tryUpdate(goal, { target: 3, description: '', name: null }));
    expect(edited.goal).toMatchObject({ details: '[ ] Row -- Completed 2/3', points: 10, bonus: 7 });
    await player.record(goal);
    expect(await player.tryUpdate(goal, { target: 4 })).toEqual(
      refusal('INVALID_INPUT', 'target', 'would reopen'),
    );
  });

  test("another player's ids, and made-up ones, are not found", async () => {
    const [owner, other] = [await newPlayer(world), await newPlayer(world)];
    const { goal, record } = await owner.record(await owner.create('ETERNAL'));
    await other.record(await other.create('ETERNAL'), { occurredAt: record.occurredAt });
    for (const id of [goal.id, record.id, '', 'goal_\n', 'x'.repeat(5000)]) {
      expect(await other.tryRecord({ id })).toEqual(refusal('NOT_FOUND', 'goalId'));
      expect(await other.tryUpdate({ id }, { points: 1 })).toEqual(refusal('NOT_FOUND', 'goalId'));
      expect(await other.tryDelete({ id })).toEqual(refusal('NOT_FOUND', 'goalId'));
      expect(await other.tryUndo({ id })).toEqual(refusal('NOT_FOUND', 'recordId'));
      expect(await other.history({ id })).toBeNull();
    }
  });

  test('goals and their history are still there after a restart', async () => {
    const player = await newPlayer(world);
    await player.record(await player.create('ETERNAL'));
    const before = await player.export('JSON');
    await world.restart();
    expect(await goalsOf(player.api.via(world)).export('JSON')).toBe(before);
  });
});

onEachStore('goals under a rules file', { rules: { goals: { maxPoints: 50 } } }, (world) => {
  test('keep to its highest points, when made and when imported', async () => {
    const player = await newPlayer(world);
    expect(await player.tryCreate({ kind: 'SIMPLE', points: 51 })).toEqual(
      refusal('INVALID_INPUT', 'points', '0 to 50'),
    );
    expect(await player.import('Eternal:Fine,,50\nEternal:Steep,,51')).toMatchObject({
      goals: [{ name: 'Fine' }],
      warnings: [{ line: 2 }],
    });
  });
});
