// The world's totals. A feature counts in the commit that makes the change.

import { engineOf } from '../../engine/engine.ts';
import type { Game, Transaction } from '../../engine/game.ts';
import { opened } from '../../engine/transaction.ts';
import { DAY } from '../../kernel/clock.ts';
import { checkDaySpan } from '../../kernel/days.ts';
import { type Declaration, declare, GRAPHQL_NAME } from '../../kernel/declaration.ts';
import { sharedRead } from '../../realtime/shared-reads.ts';
import { isSandboxOrDeleted } from '../players/profile.ts';

/** A world-wide total, and a field of `WorldStats` and `WorldDay`. */
export interface WorldStat extends Declaration<'world stat'> {
  readonly description: string;
}

/** The totals by name. One that nothing has been counted in is left out. */
export type WorldTotals = Partial<Record<string, number>>;

const STATS = 'stats';
const MOST_DAYS = 366;

/** `day` counts from 1970, in UTC. */
const counterOf = (name: string, day: number): string => `${name}@${day}`;
const statsOf = (game: Game): string[] =>
  engineOf(game)
    .registry.all('world stat')
    .map(({ name }) => name);

/** Makes a total, such as `goalRecords`. List it in the feature's `worldStats`. */
export function defineWorldStat(name: string, description: string): WorldStat {
  return declare('world stat', name, { description }, GRAPHQL_NAME);
}

/** Adds a whole number to a total, and to today's share of it. It does nothing in a sandbox player's transaction. */
export function countInWorld(tx: Transaction, stat: WorldStat, by: number = 1): void {
  const name = engineOf(tx.game).registry.nameOf(stat, 'world stat');
  if (isSandboxOrDeleted(tx)) return;
  opened(tx).write({ op: 'counter', name, by });
  opened(tx).write({ op: 'counter', name: counterOf(name, Math.floor(tx.now / DAY)), by });
  tx.touch(STATS);
}

/** The totals now. */
export async function worldTotals(game: Game): Promise<WorldTotals> {
  return {
    ...(await sharedRead(engineOf(game), STATS, 1, () => engineOf(game).store.readCounters(statsOf(game)))),
  };
}

/** For a subscription: the totals now, and whenever they differ, each time as a list of one. */
export function watchWorldTotals(game: Game): AsyncIterable<WorldTotals[]> {
  const load = async (): Promise<WorldTotals[]> => {
    const totals = await worldTotals(game);
    // In a fixed order, since a list counts as changed when its JSON is.
    return [Object.fromEntries(statsOf(game).map((name) => [name, totals[name]]))];
  };
  return game.liveLists.watch({ key: STATS, subjects: [STATS], load }, 1);
}

/** What each UTC day added to the totals, for up to 366 days written as YYYY-MM-DD. */
export async function worldDays(
  game: Game,
  from: string,
  to: string,
): Promise<{ day: string; totals: WorldTotals }[]> {
  const first = Date.parse(from) / DAY;
  const length = checkDaySpan(from, to, MOST_DAYS);
  const days = Array.from({ length }, (_, index) => first + index);
  const counted: WorldTotals = {};
  for (const name of statsOf(game)) {
    const read = () => engineOf(game).store.readCounters(days.map((day) => counterOf(name, day)));
    Object.assign(counted, await sharedRead(engineOf(game), `${name} ${from} ${to}`, 1, read));
  }
  return days.map((day) => ({
    day: new Date(day * DAY).toISOString().slice(0, 10),
    totals: Object.fromEntries(statsOf(game).map((name) => [name, counted[counterOf(name, day)]])),
  }));
}
