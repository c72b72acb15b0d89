import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newMember } from '../accounts/members.ts';
import { anyGoal } from './files/arbitraries.ts';
import { goalsOf, newPlayer, refusal } from './goals-api.ts';

const FILE = '300\nChecklistGoal|Swim|Laps|10|2|3|50\nBadHabit|Snack|Late|5';
const withoutIds = (value) =>
  JSON.parse(JSON.stringify(value, (key, field) => (/^(id|endCursor)$/.test(key) ? undefined : field)));

onEachStore('import and export', {}, (world) => {
  async function playerWithHistory() {
    const player = await newPlayer(world);
    const goal = await player.create('CHECKLIST', { target: 2, bonus: 100 });
    await player.undo((await player.recordOn(goal, '2024-04-20')).record);
    await player.recordOn(goal, '2024-05-02');
    await player.recordOn(goal, '2024-05-01');
    const gone = await player.create('ETERNAL', { points: 3 });
    await player.recordOn(gone, '2024-05-02');
    await player.tryDelete(gone);
    return { player, goal };
  }

  test('a dry run shows what the file holds, changes nothing and leaves its key free', async () => {
    const player = await newPlayer(world);
    expect(await player.import(FILE, { dryRun: true, idempotencyKey: 'k' })).toMatchObject({
      fileScore: 300,
      goals: [
        {
          kind: 'CHECKLIST',
          name: 'Swim',
          description: 'Laps',
          points: 10,
          done: 2,
          target: 3,
          bonus: 50,
          isComplete: false,
        },
      ],
      warnings: [{ line: 2 }, { line: 3 }],
      player: { score: 0 },
    });
    expect(await player.api.get('{ me { sequence goals { totalCount } } }')).toEqual({
      sequence: 0,
      goals: { totalCount: 0 },
    });

    const first = await player.import(FILE, { idempotencyKey: 'k' });
    expect(await player.import(FILE, { idempotencyKey: 'k' })).toEqual(first);
    expect(await player.list()).toMatchObject({ score: 300, goals: { totalCount: 1 } });
  });

  test('MERGE adds goals and score, and REPLACE loads a saved game; neither touches the coins', async () => {
    const { player, goal } = await playerWithHistory();
    await player.import(FILE);
    expect(await player.list()).toMatchObject({ score: 423, coins: 123, goals: { totalCount: 2 } });
    expect(await player.days()).toEqual({ '2024-05-01': 110, '2024-05-02': 13 });

    await player.import(FILE, { mode: 'REPLACE' });
    expect(await player.list()).toMatchObject({
      score: 300,
      coins: 123,
      goals: { nodes: [{ name: 'Swim' }] },
    });
    expect((await player.list({ completed: true })).goals.totalCount).toBe(0);
    expect(await player.days()).toEqual({});
    expect(await player.tryRecord(goal)).toEqual(refusal('NOT_FOUND', 'goalId'));
  });

  test('goals that the player has already are named, in a dry run, the import and its repeat alike', async () => {
    const player = await newPlayer(world);
    await player.create('ETERNAL', { name: 'WALK' });
    await player.create('SIMPLE', { name: 'Swim' });
    const file = '40\nEternal:Walk,,5\nEternal:Swim,,6';
    const warnings = [
      { line: null, message: expect.stringMatching(/^You already have 1 of this file's goals: "Walk"\. /) },
    ];
    expect(await player.import(file, { dryRun: true })).toMatchObject({ warnings });
    const first = await player.import(file, { idempotencyKey: 'k' });
    expect(first).toMatchObject({ warnings });
    expect(await player.import(file, { idempotencyKey: 'k' })).toEqual(first);
    expect(await player.list()).toMatchObject({ score: 40, goals: { totalCount: 4 } });
    expect((await player.import(file, { mode: 'REPLACE' })).warnings).toEqual([]);
  });

  test('any number of such goals make one short warning', async () => {
    const player = await newPlayer(world);
    const file = Array.from({ length: 500 }, (_, n) => `Eternal:Walk ${n} ${'far'.repeat(20)},,1`).join('\n');
    expect((await player.import(file)).warnings).toEqual([]);
    const { warnings } = await player.import(file);
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/ 500 of .* and 497 more\./) }]);
    expect(warnings[0].message.length).toBeLessThan(400);
    expect((await player.list()).goals.totalCount).toBe(1000);
  });

  test('REPLACE keeps the score if the file has none, and says so', async () => {
    const { player } = await playerWithHistory();
    expect(await player.import('Eternal:Walk,,5', { mode: 'REPLACE' })).toMatchObject({
      fileScore: null,
      warnings: [{ line: null, message: expect.stringContaining('no score') }],
      player: { score: 123 },
    });
  });

  test('an unreadable file changes nothing', async () => {
    const { player } = await playerWithHistory();
    const before = await player.export('JSON');
    expect(await player.tryImport('Dear diary', { mode: 'REPLACE' })).toEqual(
      refusal('UNREADABLE_FILE', 'text'),
    );
    expect(await player.export('JSON')).toBe(before);
  });

  test('a score that the file would take too far is refused, naming the file', async () => {
    const { player } = await playerWithHistory();
    expect(await player.tryImport(String(Number.MAX_SAFE_INTEGER))).toEqual(
      refusal('LIMIT_REACHED', 'text', 'score'),
    );
  });

  test('progress from a save file counts towards the target, and the order of its numbers can be given', async () => {
    const player = await newPlayer(world);
    await player.import('Checklist|Swim|2|3|1|10', { checklistOrder: ['DONE', 'TARGET', 'BONUS', 'POINTS'] });
    const { record, goal } = await player.record((await player.list()).goals.nodes[0]);
    expect([record.points, goal.isComplete]).toEqual([11, true]);
    expect(await player.undo(record)).toMatchObject({ goal: { done: 2 }, player: { score: 0, coins: 0 } });
  });

  test('JSON brings the history, the streaks and the calendar, and undoing its records takes no coins', async () => {
    const { player, goal } = await playerWithHistory();
    const json = await player.export('JSON');
    const other = await newPlayer(world);
    await other.import(json);

    const copy = await other.history((await other.list()).goals.nodes[0]);
    expect(withoutIds(copy)).toEqual(withoutIds(await player.history(goal)));
    expect(copy.streak.longest).toBe(2);
    expect(await other.days()).toEqual({ '2024-05-01': 110, '2024-05-02': 13 });
    expect(await other.export('JSON')).toBe(json);

    expect((await other.undo(copy.records.nodes[0])).player).toMatchObject({ score: 13, coins: 0 });
    expect((await other.record(copy)).player).toMatchObject({ score: 123, coins: 110 });
  });

  test('CSV is the history, oldest first', async () => {
    const { player } = await playerWithHistory();
    expect((await player.export('CSV')).split('\r\n')).toEqual([
      'day,occurredAt,goal,kind,points,bonus,undone',
      '2024-04-20,2024-04-20T12:00:00.000Z,Row,CHECKLIST,10,0,true',
      '2024-05-01,2024-05-01T12:00:00.000Z,Row,CHECKLIST,110,100,false',
      '2024-05-02,2024-05-02T12:00:00.000Z,Row,CHECKLIST,10,0,false',
      '',
    ]);
  });

  test('two players in one request each get their own export', async () => {
    const [ann, bob] = [await newMember(world), await newMember(world)];
    await goalsOf(ann.player).import('7');
    await goalsOf(bob.player).import('9');
    const signIn = ({ credentials: { username, password } }) =>
      `signIn(username: "${username}", password: "${password}") { ... on SessionSuccess { player { exportGoals } } }`;
    expect((await world.api.raw(`mutation { ann: ${signIn(ann)} bob: ${signIn(bob)} }`)).data).toEqual({
      ann: { player: { exportGoals: '7\n' } },
      bob: { player: { exportGoals: '9\n' } },
    });
  });

  test.each(['TEXT', 'JSON'])('%s restores goals of any text', async (format) => {
    const player = await newPlayer(world);
    const goals = fc.sample(anyGoal, { seed: 5, numRuns: 40 });
    for (const { kind, name, description, points, target, bonus } of goals) {
      await player.create(kind, {
        name,
        description,
        points,
        ...(kind === 'CHECKLIST' && { target, bonus }),
      });
    }
    const before = await player.list();
    expect(before.goals.nodes.map((goal) => [goal.name, goal.description])).toEqual(
      goals.map((goal) => [goal.name, goal.description]),
    );
    await player.import(await player.export(format), { mode: 'REPLACE' });
    expect(withoutIds(await player.list())).toEqual(withoutIds(before));
  });

  test('the goal limit holds for a new goal and for a merge, but a full list can be loaded again', async () => {
    const player = await newPlayer(world);
    await player.import('Eternal:Walk,,1\n'.repeat(999));
    expect(await player.tryImport('Eternal:Walk,,1\n'.repeat(2))).toEqual(
      refusal('LIMIT_REACHED', 'text', 'room for 1 more'),
    );
    const last = await player.create('SIMPLE');
    expect(await player.tryCreate({ kind: 'SIMPLE' })).toEqual(refusal('LIMIT_REACHED', 'input', '1,000'));
    await player.tryDelete(last);
    await player.create('SIMPLE');
    expect((await player.import(await player.export(), { mode: 'REPLACE' })).goals).toHaveLength(1000);
  });

  test('goals never outgrow a save file that can be loaded', async () => {
    const player = await newPlayer(world);
    const description = '🌱'.repeat(1000);
    await player.import(`Eternal:Grow,${description},1\n`.repeat(255));
    const small = await player.create('ETERNAL');
    await player.create('ETERNAL', { description });
    expect(await player.tryCreate({ kind: 'ETERNAL', description })).toEqual(
      refusal('LIMIT_REACHED', 'input', '1 MB'),
    );
    expect(await player.tryUpdate(small, { description })).toEqual(refusal('LIMIT_REACHED', 'input', '1 MB'));
    expect(ok(await player.tryImport(await player.export(), { mode: 'REPLACE' })).goals).toHaveLength(257);
  });
});
