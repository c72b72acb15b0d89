import { expect, onTestFinished, test, vi } from 'vitest';
import { DeletePlayerDocument, MoveDocument } from '../../src/client/generated.ts';
import { holdIn } from '../../src/engine/hold.ts';
import { SLICE } from '../../src/engine/slices.ts';
import {
  builtIn,
  defineCollection,
  defineFeature,
  defineTask,
  on,
  playerAggregate,
  playerDeleted,
  SECOND,
} from '../../src/index.ts';
import { unavailable } from '../../src/kernel/errors.ts';
import { bigExport, goalsOf, newPlayer } from '../features/goals/goals-api.ts';
import { onEachStore, onStore } from '../support/world.ts';

const RECORDS = 6000;
const LARGE = bigExport(3, RECORDS);
const SMALL = bigExport(2, 5);

const reminder = defineTask('reminder');
const memos = defineCollection('memos');
const reminders = defineFeature({
  name: 'reminders',
  stores: [memos],
  handlers: [on(reminder, () => {}), on(playerDeleted, (tx) => tx.clear(memos))],
});
const features = [...Object.values(builtIn), reminders];

/** Puts `intercept` in the way of each commit of a node. */
function onCommit({ game: { store } }, intercept) {
  const commit = store.commit.bind(store);
  const spy = vi.spyOn(store, 'commit').mockImplementation((given) => intercept(given, () => commit(given)));
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const aggregateOf = ({ api }) => playerAggregate(api.id);
const countOf = async (world, player, collection) =>
  (await world.game.store.read(aggregateOf(player), { selects: [{ op: 'count', collection }] })).selected[0];
const holdOf = async (world, player) => holdIn(await world.game.store.read(aggregateOf(player), {}));

/** All that can be seen of a player's goals. */
const stateOf = async (player) => [await player.export('JSON'), await player.days()];

onEachStore('a large commit', { features, testClock: true }, (world) => {
  /** The most items that one call of the store read or removed or wrote, while `work` ran. */
  async function largestCall(work) {
    const { store } = world.game;
    let largest = 0;
    const read = vi.spyOn(store, 'read');
    const spy = onCommit(world, async ({ aggregate, writes }, commit) => {
      const selects = writes
        .filter(({ op }) => op === 'clear')
        .map(({ collection }) => ({ op: 'count', collection }));
      const cleared = (await store.read(aggregate, { selects })).selected;
      const sizes = [...cleared, ...writes.map((write) => write.limit ?? 1)];
      largest = Math.max(
        largest,
        sizes.reduce((sum, size) => sum + size),
      );
      return commit();
    });
    await work();
    const snapshots = await Promise.all(read.mock.results.map(({ value }) => value));
    for (const mock of [read, spy]) mock.mockRestore();
    return Math.max(largest, ...snapshots.map(({ selected }) => selected.flat().length));
  }

  test('reaches the store in slices, as do an export and a deletion of what it brought', async () => {
    const player = await newPlayer(world);
    const file = JSON.parse(LARGE);
    // A day to each record makes the calendar large too.
    for (const [index, record] of file.goals[0].records.entries()) {
      record.occurredAt = new Date(Date.parse('2001-01-01') + index * 86_400_000).toISOString();
      record.day = record.occurredAt.slice(0, 10);
    }
    const text = JSON.stringify(file);
    for (const work of [
      () => player.import(text),
      () => player.import(text),
      async () => expect(Object.values(await player.days())).toEqual(Array(RECORDS).fill(2)),
      async () => {
        const aliases = Array.from({ length: 15 }, (_, i) => `a${i}: records(first: 200) { nodes { day } }`);
        const { goal } = await player.api.get(
          `{ me { goal(id: "goal_${player.api.id}_1") { ${aliases} } } }`,
        );
        expect(Object.values(goal).map(({ nodes }) => nodes.length)).toEqual(Array(15).fill(200));
      },
      () => player.import(text, { mode: 'REPLACE' }),
      async () =>
        expect(JSON.parse(await player.export('JSON')).goals[0].records).toEqual(file.goals[0].records),
      async () => player.tryDelete((await player.list()).goals.nodes[0]),
    ]) {
      expect(await largestCall(work)).toBeLessThanOrEqual(2 * SLICE + 10);
    }
    const left = ['records/1', 'records/4', 'records/7', 'recordDays/7', 'tallgrass.slices'];
    expect(await Promise.all(left.map((name) => countOf(world, player, name)))).toEqual([0, 0, 0, 0, 0]);
  });

  test.each(['before', 'after'])(
    'is all or nothing, whichever of its steps the node dies %s',
    async (when) => {
      const model = await newPlayer(world);
      await model.import(SMALL);
      const nothing = await stateOf(model);
      const counting = onCommit(world, (_, commit) => commit());
      await model.import(LARGE, { mode: 'REPLACE' });
      const last = counting.mock.calls.length;
      counting.mockRestore();
      const all = await stateOf(model);

      const seen = [];
      for (const fatal of [1, 2, 3, 4, last - 1, last]) {
        const player = await newPlayer(world);
        await player.import(SMALL);
        let steps = 0;
        const spy = onCommit(world, async (_, commit) => {
          if (++steps < fatal) return commit();
          if (steps === fatal && when === 'after') await commit();
          throw unavailable();
        });
        const args = { mode: 'REPLACE', idempotencyKey: 'once' };
        await player.tryImport(LARGE, args).catch(() => {});
        spy.mockRestore();

        // Nobody asks: the task alone ends what was begun.
        await world.runFor(6 * SECOND);
        expect([await holdOf(world, player), await countOf(world, player, 'tallgrass.slices')]).toEqual([
          undefined,
          0,
        ]);
        const state = await stateOf(player);
        seen.push(state[0] === all[0] ? 'all' : 'nothing');
        expect(state).toEqual(seen.at(-1) === 'all' ? all : nothing);
        await player.import(LARGE, args);
        expect([await stateOf(player), await player.api.get('{ me { sequence } }')]).toEqual([
          all,
          { sequence: 2 },
        ]);
      }
      expect(seen.join()).toMatch(/^(nothing,)+(all,)+all$/);
    },
  );

  test('is not seen in part by a range that is read meanwhile, and nor does play starve one', async () => {
    const days = Array.from({ length: SLICE + 500 }, (_, index) =>
      new Date(Date.parse('2001-01-01') + index * 86_400_000).toISOString().slice(0, 10),
    );
    const fileOf = (points) =>
      JSON.stringify({
        ...JSON.parse(SMALL),
        deletedGoalPoints: days.slice(1).map((day) => ({ day, points })),
      });
    const player = await newPlayer(world);
    await player.import(fileOf(1));
    let meanwhile: (() => Promise<unknown>) | undefined;
    const { store } = world.game;
    const read = store.read.bind(store);
    const spy = vi.spyOn(store, 'read').mockImplementation(async (aggregate, request) => {
      const snapshot = await read(aggregate, request);
      if (snapshot.selected[0]?.length === SLICE) await meanwhile?.();
      return snapshot;
    });
    onTestFinished(() => spy.mockRestore());

    meanwhile = () => {
      meanwhile = undefined;
      return player.import(fileOf(2), { mode: 'REPLACE' });
    };
    expect(new Set(Object.values(await player.days({ from: days[1] })))).toEqual(new Set([2]));

    const [goal] = (await player.list()).goals.nodes;
    meanwhile = () => player.record(goal);
    expect(Object.keys(await player.days())).toHaveLength(days.length + 1);
  });

  test('makes only those wait who would see half of it', async () => {
    const player = await newPlayer(world);
    const events = player.api.subscribe('subscription { playerEvents(after: 0) { __typename } }');
    let goOn: () => void;
    const midway = new Promise((arrive) => {
      onCommit(world, async ({ writes }, commit) => {
        const result = await commit();
        if (!goOn && writes.some(({ collection }) => collection === 'records/1')) {
          await new Promise((resolve) => {
            goOn = resolve;
            arrive();
          });
        }
        return result;
      });
    });
    const importing = player.import(LARGE);
    await midway;
    const history = player.history({ id: `goal_${player.api.id}_1` });
    expect(await events.take(1)).toEqual([{ __typename: 'GoalsImported' }]);
    expect(await player.api.get('{ me { score } }')).toEqual({ score: RECORDS });
    expect(await world.api.get(`{ player(id: "${player.api.id}") { name } }`)).toEqual({ name: 'Tester' });
    expect(await countOf(world, player, 'records/1')).toBeLessThan(RECORDS);
    goOn();
    await importing;
    expect((await history).records.totalCount).toBe(RECORDS);
    events.close();
  });

  test('a player with many items and tasks is erased, a slice at a time', async () => {
    const player = await newPlayer(world);
    await player.import(LARGE);
    await world.game.aggregates.run(aggregateOf(player), {
      decide(tx) {
        for (let key = 0; key < 2500; key++) tx.schedule(reminder, null, 1000 * SECOND, String(key));
      },
    });
    const erase = async () => {
      await player.api.get(DeletePlayerDocument);
      await world.runFor(SECOND);
    };
    expect(await largestCall(erase)).toBeLessThanOrEqual(SLICE + 10);
    const { store } = world.game;
    expect((await store.read(aggregateOf(player), {})).version).toBeNull();
    expect([
      await countOf(world, player, 'records/1'),
      await store.readTasks(aggregateOf(player), '', 9),
    ]).toEqual([0, []]);
  });

  test('that deletes a player ends, though their erasure overtakes its slices', async () => {
    const player = await newPlayer(world);
    const { store, aggregates, tasks } = world.game;
    await aggregates.run(aggregateOf(player), {
      decide: (tx) => tx.putMany(memos, 3 * SLICE, (index) => [String(index), index]),
    });
    const shrink = vi.spyOn(store, 'shrink');
    onTestFinished(() => shrink.mockRestore());
    onCommit(world, async ({ writes }, commit) => {
      const result = await commit();
      if (writes.some(({ name }) => name === 'purgePlayer')) {
        tasks.lookIn(0);
        await vi.waitFor(() => expect(shrink).toHaveResolvedWith(false), 10 * SECOND);
      }
      return result;
    });
    await player.api.get(DeletePlayerDocument);
    await expect.poll(async () => (await store.read(aggregateOf(player), {})).version).toBeNull();
  });
});

onStore('redis', 'a player who plays on another node', {}, (world) => {
  /** Until the returned function is called, which resolves to the number of records made. */
  async function keepMoving(player) {
    const other = goalsOf(player.api.via(world.nodes[1] ?? (await world.addNode())));
    const [goal] = (await player.list()).goals.nodes;
    let isOn = true;
    const playing = (async () => {
      let moves = 0;
      for (; isOn; moves++) {
        await other.record(goal);
        await other.api.get(MoveDocument, { direction: moves % 2 ? 'UP' : 'DOWN' });
      }
      return moves;
    })();
    return () => {
      isOn = false;
      return playing;
    };
  }

  test('can import meanwhile, and export a file that adds up, and loses no move', async () => {
    const player = await newPlayer(world);
    await player.import(SMALL);
    const stop = await keepMoving(player);
    await player.import(bigExport(1, 40_000));
    const { score, goals } = JSON.parse(await player.export('JSON'));
    const made = await stop();
    expect(goals.flatMap(({ records }) => records)).toHaveLength(score);
    expect(await player.api.get('{ me { score } }')).toEqual({ score: 40_005 + made });
    expect([await holdOf(world, player), await world.metric('tallgrass_conflicts_total')]).toEqual([
      undefined,
      expect.toSatisfy((conflicts) => conflicts > 0),
    ]);
  });

  test('waits for the hold of a node that has died only until it runs out', async () => {
    const player = await newPlayer(world);
    const spy = onCommit(world, async (_, commit) => {
      if (spy.mock.calls.length > 1) throw unavailable();
      return commit();
    });
    await expect(player.import(LARGE)).rejects.toThrow('UNAVAILABLE');
    spy.mockRestore();
    expect(await holdOf(world, player)).toBeDefined();
    const creating = player.create('SIMPLE');
    world.advance(5 * SECOND);
    await creating;
    expect((await player.list()).goals.totalCount).toBe(1);
  });
});
