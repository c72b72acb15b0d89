import { engineOf } from '../engine/engine.ts';
import type { Game, Transaction } from '../engine/game.ts';
import { opened } from '../engine/transaction.ts';
import { type Declaration, declare, GRAPHQL_NAME } from '../kernel/declaration.ts';
import { isHidden } from './players/profile.ts';
import { sharedRead } from './shared-reads.ts';

// The world's totals and news. A feature reports in the commit that makes the change. Nothing is reported from a
// sandbox or deleted player's transaction; for any other aggregate, the feature decides.

/** A world-wide total, and a field of `WorldStats`. */
export interface WorldStat extends Declaration<'world stat'> {
  readonly description: string;
}

/** A kind of public news, and a value of `WorldEventKind`. */
export interface WorldEventKind extends Declaration<'world event'> {
  readonly description: string;
}

/** Something that has just happened, as anyone may hear of it. */
export interface WorldEvent {
  id: string;
  at: number;
  kind: string;
  /** Holds no text that a player wrote. */
  message: string;
  playerId?: string;
  battleId?: string;
}

/** The totals by name. One that nothing has been counted in is left out. */
export type WorldTotals = Partial<Record<string, number>>;

const STATS = 'stats';
export const WORLD = 'world';

/** Makes a total, such as `goalRecords`. List it in the feature's `worldStats`. */
export function defineWorldStat(name: string, description: string): WorldStat {
  return declare('world stat', name, { description }, GRAPHQL_NAME);
}

/** Makes a kind of news, such as `GOAL_COMPLETED`. List it in the feature's `worldEvents`. */
export function defineWorldEvent(name: string, description: string): WorldEventKind {
  return declare('world event', name, { description }, GRAPHQL_NAME);
}

/** Adds a whole number to a total. It does nothing in a sandbox player's transaction. */
export function countInWorld(tx: Transaction, stat: WorldStat, by: number = 1): void {
  const name = engineOf(tx.game).registry.nameOf(stat, 'world stat');
  if (isHidden(tx)) return;
  opened(tx).write({ op: 'counter', name, by });
  tx.touch(STATS);
}

/** Tells the world, at most once for each kind in a commit. It does nothing in a sandbox player's transaction. */
export function announce(
  tx: Transaction,
  kind: WorldEventKind,
  news: Pick<WorldEvent, 'message' | 'playerId' | 'battleId'>,
): void {
  const name = engineOf(tx.game).registry.nameOf(kind, 'world event');
  if (isHidden(tx)) return;
  const event: WorldEvent = {
    kind: name,
    ...news,
    id: `event_${opened(tx).version}_${name.toLowerCase()}`,
    at: tx.now,
  };
  opened(tx).write({ op: 'publish', name: WORLD, message: JSON.stringify(event), broadcast: true });
}

/** The totals now. */
export async function worldTotals(game: Game): Promise<WorldTotals> {
  return { ...(await sharedRead(game, STATS, 1, () => engineOf(game).store.readCounters())) };
}

/** For a subscription: the totals now, and whenever they differ, each time as a list of one. */
export function watchWorldTotals(game: Game): AsyncIterable<WorldTotals[]> {
  const { registry } = engineOf(game);
  const load = async (): Promise<WorldTotals[]> => {
    const totals = await worldTotals(game);
    // In a fixed order, since a list counts as changed when its JSON is.
    return [Object.fromEntries(registry.all('world stat').map(({ name }) => [name, totals[name]]))];
  };
  return game.liveLists.watch({ key: STATS, subjects: [STATS], load }, 1);
}

/** For a subscription: the news from now on. Kinds that only other nodes know are left out. */
export function watchWorldEvents(game: Game): AsyncIterable<WorldEvent> {
  const { broadcasts, registry } = engineOf(game);
  return broadcasts.listen<WorldEvent>(WORLD, ({ kind }) => registry.has('world event', kind));
}
