// Puts the players whom format 1 stored into the directory, in the background.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Engine, engineOf } from '../../engine/engine.ts';
import { evenIfFull } from '../../engine/full-store.ts';
import type { Game, Task, View } from '../../engine/game.ts';
import { defineTask, type Handler, outside } from '../../engine/handlers.ts';
import { definePart, type Part } from '../../engine/storage.ts';
import { opened } from '../../engine/transaction.ts';
import { SECOND } from '../../kernel/clock.ts';
import { forEveryPlayer, upkeepAggregate } from '../upkeep.ts';
import { byName, listPlayer, newestFirst } from './directory.ts';
import { isGone, playerAggregate, profilePart } from './profile.ts';

const PROGRESS = upkeepAggregate('directory');

/** False until every player has been listed once. A world that began empty has none. */
export const listedPart: Part<boolean> = definePart('tallgrass.listed');

const list: Task<null> = defineTask('tallgrass.listPlayers');

const LOOK_AGAIN_MS = 10 * SECOND;
const PATIENCE_MS = 2 * SECOND;

async function isListed(game: Game): Promise<boolean | undefined> {
  return (await game.aggregates.view(PROGRESS)).part(listedPart);
}

/** Removes the entries of players whom a server of format 1 has deleted. */
async function unlistTheGone(game: Game): Promise<void> {
  for await (const members of engineOf(game).store.listMembers(byName.name, '')) {
    const idOf = (member: string): string => member.slice(member.lastIndexOf(' ') + 1);
    const players = await Promise.all(
      members.map((member) => game.aggregates.view(playerAggregate(idOf(member)))),
    );
    for (const member of members.filter((_, index) => isGone(players[index] as View))) {
      await game.aggregates.run(playerAggregate(idOf(member)), {
        decide(tx) {
          opened(tx).write({ op: 'index', index: byName.name, member, score: null });
          tx.index(newestFirst, null);
          if (!tx.part(profilePart)) tx.erase();
        },
      });
    }
  }
}

/** A server of format 1 makes, renames and deletes players without a word to the directory, so all are listed again once it has gone. */
export const listOlderPlayers: Handler = outside(list, async (game) => {
  const engine = engineOf(game);
  const isLast = !engine.store.shared?.hasOlderServers();
  if (isLast || !(await isListed(game)))
    await forEveryPlayer(engine, 'list a player', async (tx) => isGone(tx) || listPlayer(tx));
  if (isLast) await unlistTheGone(game);
  await game.aggregates.run(PROGRESS, {
    decide(tx) {
      tx.set(listedPart, true);
      if (!isLast) tx.schedule(list, null, LOOK_AGAIN_MS);
    },
  });
});

async function mayHaveOlderPlayers({ store }: Engine): Promise<boolean> {
  if (store.shared?.hasOlderServers()) return true;
  for await (const players of store.listAggregates(playerAggregate.name)) if (players.length > 0) return true;
  return false;
}

/** For a node with an operator, as it starts. It writes nothing to an empty store, which can still take a restore. */
export async function startListing(game: Engine): Promise<void> {
  if ((await isListed(game)) !== undefined || !(await mayHaveOlderPlayers(game))) return;
  await evenIfFull(game).aggregates.run(PROGRESS, {
    decide(tx) {
      if (tx.part(listedPart) !== undefined) return;
      tx.set(listedPart, false);
      tx.schedule(list, null, 0);
    },
  });
}

/** Whether `searchPlayers` covers everyone yet. It first waits a moment for that, which is enough in a small world. */
export async function isSearchComplete(game: Game): Promise<boolean> {
  for (const until = performance.now() + PATIENCE_MS; (await isListed(game)) === false; await sleep(50))
    if (performance.now() > until) return false;
  return true;
}
