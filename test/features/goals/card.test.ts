import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  RecordEventDocument,
  UndoRecordDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { DAY } from '../../../src/index.ts';
import { ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';

onStore('embedded', "what a goal's card needs", {}, (world) => {
  async function givenGoal(input = {}, timeZone = 'UTC') {
    const player = await world.newPlayer({ timeZone });
    const goalId = ok(
      await player.get(CreateGoalDocument, { input: { kind: 'ETERNAL', name: 'Walk', points: 1, ...input } }),
    ).goal.id;
    return {
      player,
      record: async (daysAgo = 0) => {
        const occurredAt = new Date(world.game.clock() - daysAgo * DAY).toISOString();
        return ok(await player.get(RecordEventDocument, { goalId, occurredAt })).record.id;
      },
      undo: async (recordId) => ok(await player.get(UndoRecordDocument, { recordId })),
      card: async () =>
        (await player.get(`{ me { goal(id: "${goalId}") { lastRecord { id } today { day isDone } } } }`))
          .goal,
    };
  }

  test('undo takes records back in the order in which they were made, and past the last five by their time', async () => {
    const { record, undo, card } = await givenGoal();
    const ids = [];
    for (const daysAgo of [8, 9, 0, 1, 3, 2, 4]) ids.push(await record(daysAgo));
    for (const index of [6, 5, 4, 3, 2, 0, 1]) {
      expect((await card()).lastRecord).toEqual({ id: ids[index] });
      await undo(ids[index]);
    }
    expect((await card()).lastRecord).toBeNull();
  });

  test("today is the player's own, also after travelling west", async () => {
    world.setTime('2026-05-02T20:00:00Z');
    const { player, record, undo, card } = await givenGoal({}, 'Asia/Tokyo');
    const yesterday = await record(0.5);
    expect((await card()).today).toEqual({ day: '2026-05-03', isDone: false });
    await record();
    expect((await card()).today).toEqual({ day: '2026-05-03', isDone: true });

    await player.get(UpdatePlayerDocument, { timeZone: 'UTC' });
    expect((await card()).today).toEqual({ day: '2026-05-02', isDone: true });
    await undo(yesterday);
    expect((await card()).today).toEqual({ day: '2026-05-02', isDone: false });
  });

  test.each([{ kind: 'SIMPLE' }, { kind: 'CHECKLIST', target: 1 }])(
    'the world hears once of %j, however often it is undone',
    async (input) => {
      const { cursor } = await world.api.get('{ worldFeed { cursor } }');
      const [first, second] = [await givenGoal(input), await givenGoal(input)];
      for (let round = 0; round < 3; round++) await first.undo(await first.record());
      await second.record();
      expect(await world.api.get(`{ worldEvents(cursor: "${cursor}") { player { id } } }`)).toEqual(
        [first, second].map(({ player: { id } }) => ({ player: { id } })),
      );
    },
  );
});
