import { setMaxListeners } from 'node:events';
import {
  CreateCharacterDocument,
  CreatePlayerDocument,
  createClient,
  unwrap,
  WorldDocument,
} from '../../src/client/index.ts';
import { type Bot, think } from './bot.ts';
import { explore } from './catching.ts';
import { duel } from './duelling.ts';
import { workOnGoals } from './goals.ts';

const PLANTS = [
  'Bramble',
  'Clover',
  'Fescue',
  'Juniper',
  'Nettle',
  'Sorrel',
  'Thistle',
  'Yarrow',
  'Sedge',
  'Teasel',
];
const TEAM = [
  ['Knight', 'WARRIOR'],
  ['Wizard', 'MAGE'],
  ['Ranger', 'ARCHER'],
] as const;
const DUELS_AT_ONCE = 3;

async function createBot(url: string, plant: string): Promise<Bot> {
  const client = createClient({ url });
  const { createPlayer } = await client.request(CreatePlayerDocument, { name: `${plant} Bot` });
  const { token, player } = unwrap(createPlayer);
  client.setToken(token);
  const characterIds: string[] = [];
  for (const [title, kind] of TEAM) {
    const made = await client.request(CreateCharacterDocument, { name: `${plant} ${title}`, class: kind });
    characterIds.push(unwrap(made.createCharacter).character.id);
  }
  return { id: player.id, client, characterIds };
}

/** A failure is reported and play goes on: a laptop that slept comes back to lapsed duels. */
async function repeat(signal: AbortSignal, step: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await step().catch(async (error: Error) => {
      if (!signal.aborted) console.error(`A bot failed: ${error.message}`);
      await think(2000, signal).catch(() => {});
    });
  }
}

export function createBots(url: string): Promise<Bot[]> {
  return Promise.all(PLANTS.map((plant) => createBot(url, plant)));
}

/** Plays until the signal aborts, at about the pace of people, and so far inside the default limits. */
export async function runBots(url: string, bots: Bot[], signal: AbortSignal): Promise<void> {
  setMaxListeners(0, signal);
  const { map } = await createClient({ url }).request(WorldDocument);
  await Promise.all([
    ...bots.map((bot) => repeat(signal, () => explore(bot, map.rows, signal))),
    ...bots.map((bot) => repeat(signal, () => workOnGoals(bot, signal))),
    ...Array.from({ length: DUELS_AT_ONCE }, (_, arena) =>
      repeat(signal, () => duel(bots, arena + 1, signal)),
    ),
  ]);
}
