import * as api from '../../src/client/index.ts';
import { unwrap } from '../../src/client/index.ts';
import { DAY } from '../../src/kernel/clock.ts';
import { createTestServer, type TestPlayer } from '../../src/testing/index.ts';
import { campOn, directions, stepFrom, tileAt, wayBetween } from '../../src/web/play/paths.ts';

const GOALS = 3;
const POINTS = 10;
/** A few minutes of walking. */
const ENCOUNTERS_A_DAY = 10;

export interface Novelty {
  day: number;
  kind: 'evolution' | 'region' | 'boss';
}

const trainerOf = async (player: TestPlayer) => (await player.request(api.TrainerDocument)).me;

async function isOwned(player: TestPlayer, number: number): Promise<boolean> {
  return (await player.request(api.PokedexEntryDocument, { number })).pokedex.entry?.isOwned ?? false;
}

async function rowsOf(player: TestPlayer): Promise<string[]> {
  return (await player.request(api.WorldDocument, { region: (await trainerOf(player)).region.number })).map
    .rows;
}

/** Throws at whatever is new, with no weakening and the first ball to hand, and leaves the rest. */
async function meet(player: TestPlayer): Promise<void> {
  for (let me = await trainerOf(player); me.battle; me = await trainerOf(player)) {
    const ball = me.bag.find(({ count }) => count > 0)?.ball;
    if (ball && !(await isOwned(player, me.battle.pokemon.species.number)))
      await player.request(api.ThrowBallDocument, { ball });
    else await player.request(api.FleeDocument, {});
  }
}

/** Gives how many it met on the way. */
async function walk(player: TestPlayer, way: api.Direction[]): Promise<number> {
  let met = 0;
  for (const direction of way) {
    if (!unwrap((await player.request(api.MoveDocument, { direction })).move).battle) continue;
    met++;
    await meet(player);
  }
  return met;
}

async function hunt(player: TestPlayer): Promise<void> {
  const rows = await rowsOf(player);
  const camp = campOn(rows);
  const grass = rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === 'w' ? [{ x, y }] : [])));
  const [way = []] = grass.map((spot) => wayBetween(rows, camp, spot)).sort((a, b) => a.length - b.length);
  for (let met = await walk(player, way); met < ENCOUNTERS_A_DAY; ) {
    while (
      (await player.request(api.BuyBallsDocument, { ball: 'POKE' })).buyBalls.__typename !== 'GameError'
    );
    const { position } = await trainerOf(player);
    const onward = directions.filter((direction) => {
      const next = stepFrom(rows, position, direction);
      return next && tileAt(rows, next) === 'w';
    });
    met += await walk(player, onward.slice(0, 1));
  }
  await walk(player, wayBetween(rows, (await trainerOf(player)).position, camp));
}

/** Spends candy on the nearest evolution into a new species. False if none is within reach. */
async function evolveOne(player: TestPlayer): Promise<boolean> {
  const { captured } = (await player.request(api.CapturedPokemonDocument, { first: 200 })).pokedex;
  const ways: { pokemonId: string; into: number; levels: number }[] = [];
  for (const { id: pokemonId, level, species } of captured.nodes) {
    const found = await player.request(api.EvolutionsDocument, { number: species.number });
    for (const { into, level: from } of found.species?.evolutions ?? [])
      ways.push({ pokemonId, into: into.number, levels: from - level });
  }
  for (const { pokemonId, into, levels } of ways.sort((a, b) => a.levels - b.levels)) {
    if (await isOwned(player, into)) continue;
    if (levels > 0) await player.request(api.TrainPokemonDocument, { pokemonId, levels });
    return (
      (await player.request(api.EvolvePokemonDocument, { pokemonId, into })).evolvePokemon.__typename !==
      'GameError'
    );
  }
  return false;
}

/** One player, alone in a guild, ticks three goals a day on a real server with the default rules. */
export async function simulatePace(seed: string, days: number): Promise<Novelty[]> {
  const server = await createTestServer();
  try {
    const player = await server.newPlayer({ seed });
    const goalIds: string[] = [];
    while (goalIds.length < GOALS) {
      const input = { kind: 'ETERNAL', name: `Habit ${goalIds.length}`, points: POINTS } as const;
      goalIds.push(unwrap((await player.request(api.CreateGoalDocument, { input })).createGoal).goal.id);
    }
    const guildId = unwrap((await player.request(api.CreateGuildDocument, { name: 'Alone' })).createGuild)
      .guild.id;
    const news: Novelty[] = [];
    const beaten = new Set<string>();
    for (let day = 1; day <= days; day++) {
      await player.request(api.StartRaidDocument, { guildId });
      for (const goalId of goalIds)
        unwrap((await player.request(api.RecordEventDocument, { goalId })).recordEvent);
      // Lets the blows land.
      await server.advance(2000);
      const raid = (await player.request(api.LatestRaidDocument, { guildId })).guild?.raid;
      if (raid?.hp === 0 && !beaten.has(raid.id) && beaten.add(raid.id)) news.push({ day, kind: 'boss' });
      await hunt(player);
      while (await evolveOne(player)) news.push({ day, kind: 'evolution' });
      const region = (await trainerOf(player)).region.number + 1;
      if ((await player.request(api.TravelDocument, { region })).travel.__typename !== 'GameError')
        news.push({ day, kind: 'region' });
      await server.advance(DAY);
    }
    return news;
  } finally {
    await server.close();
  }
}

/** The most days from one novelty to the next, counting from the start and to the end. */
export function longestWait(news: Novelty[], days: number): number {
  const marks = [0, ...news.map(({ day }) => day), days];
  return Math.max(...marks.slice(1).map((day, index) => day - (marks[index] ?? 0)));
}
