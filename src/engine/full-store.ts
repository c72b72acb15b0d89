// A full store refuses commits, but deleting is how room is made, and so has to go through to the erasure.
import { isStoreFull } from '../kernel/errors.ts';
import type { Aggregates } from './aggregates.ts';
import type { Game } from './game.ts';
import type { Host } from './view.ts';

type Node = Host & { aggregates: Aggregates };

/** The same game, but a full store takes its commits, and those made through the views that it gives. */
export function evenIfFull(game: Node): Game {
  const { store } = game;
  // An engine's store comes from `timed`, as a plain object whose methods can be copied.
  const host: Node = {
    ...game,
    store: { ...store, commit: (commit) => store.commit({ ...commit, evenIfFull: true }) },
  };
  host.aggregates = game.aggregates.within(host);
  return host;
}

/** Runs a task's work. If its aggregate is gone, as a deleted player is, a full store does not stop it. */
export async function runOutside(
  game: Node,
  aggregate: string,
  run: (game: Game) => Promise<unknown> | undefined,
): Promise<unknown> {
  try {
    return await run(game);
  } catch (error) {
    if (!isStoreFull(error) || !game.registry.isGone(await game.aggregates.view(aggregate))) throw error;
    return run(evenIfFull(game));
  }
}
