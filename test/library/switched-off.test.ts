import { expect, test } from 'vitest';
import {
  ForfeitDuelDocument,
  MoveDocument,
  TrainerDocument,
  UpdatePlayerDocument,
} from '../../src/client/generated.ts';
import { builtIn, DAY, playerAggregate, unavailable } from '../../src/index.ts';
import { ratings, replay, running, via } from '../features/duels/duelists.ts';
import { onEachStore } from '../support/world.ts';
import { coinsOf, FILL, jars, SMASH } from './jars.ts';

const habits = { features: [builtIn.accounts, builtIn.goals] };
const EVENTS = `subscription { playerEvents(after: 0) {
  __typename sequence message ... on UnknownEvent { originalType }
} }`;

onEachStore(
  'a world whose features are switched off for a while',
  { features: [...Object.values(builtIn), jars], testClock: true },
  (world) => {
    test('opens, shows their events without a gap, and loses no event, task or standing', async () => {
      const player = await world.newPlayer();
      await player.get(MoveDocument, { direction: 'UP' });
      await player.get(FILL, { id: 'a' });
      await player.get(SMASH, { id: 'a' });
      await player.get(FILL, { id: 'b' });
      const { duel } = await running(world);
      const before = await player.subscribe(EVENTS).take(2);

      await world.restart({}, habits);
      await player.via(world).get(UpdatePlayerDocument, { name: 'Ann' });
      expect(await player.via(world).subscribe(EVENTS).take(3)).toMatchObject([
        ...before.map((event) => ({ ...event, __typename: 'UnknownEvent', originalType: event.__typename })),
        { __typename: 'PlayerUpdated', sequence: 3 },
      ]);
      await world.runFor(DAY);
      await world.runFor(DAY);
      const complaints = world.logs.filter(({ level }) => level === 'warn' || level === 'error');
      expect(complaints.map(({ task }) => task).sort()).toEqual(['duelDeadline', 'jarPayOut']);

      await world.restart();
      expect(await player.via(world).subscribe(EVENTS).take(2)).toEqual(before);
      expect(await player.via(world).get('{ me { rank(metric: JAR_TAKINGS) } }')).toEqual({ rank: 1 });
      await world.runFor(DAY);
      expect(await coinsOf(player.via(world))).toBe(20);
      expect(await replay(world.api, duel)).toMatchObject({ endReason: 'TIMEOUT' });
    });

    test('keeps a message that was on its way', async () => {
      const { duel, first, second } = await running(world);
      const { store } = world.game;
      const commit = store.commit.bind(store);
      store.commit = (each) =>
        each.aggregate === playerAggregate(first.id) ? Promise.reject(unavailable()) : commit(each);
      await second.get(ForfeitDuelDocument, { duelId: duel.id });

      await world.restart({}, habits);
      await world.runFor(DAY);
      await world.restart();
      await world.runFor(DAY);
      expect(await ratings(via(first, world), via(second, world))).toEqual([1016, 984]);
    });

    test('counts a player who was made meanwhile, and gives them their starting bag', async () => {
      const count = async () => (await world.api.get('{ worldStats { players } }')).players;
      const before = await count();
      await world.restart({}, { features: [builtIn.accounts] });
      const latecomer = await world.newPlayer();

      await world.restart();
      expect(await count()).toBe(before + 1);
      const { bag, position } = await (await world.newPlayer()).get(TrainerDocument);
      expect(await latecomer.via(world).get(TrainerDocument)).toMatchObject({ bag, position });
    });
  },
);
