import { BattleTurnsDocument } from '../../client/index.ts';
import { client } from './api.ts';
import { awaitResults } from './duel-results.ts';
import { refresh, visit } from './player.ts';

async function refreshOnTurns(battleId: string, afterTurn: number, signal: AbortSignal): Promise<void> {
  for await (const _ of client.subscribe(BattleTurnsDocument, { battleId, afterTurn }, { signal })) {
    void refresh();
  }
}

/** Keeps the player's duels and invitations fresh. No player event tells that a turn is over, or an invitation gone. */
export function followDuels(): void {
  awaitResults();
  const followed = new Map<string, AbortController>();
  visit.subscribe(({ me }) => {
    const duels = [...(me?.duels ?? []), ...(me?.duelInvitations ?? [])];
    for (const [id, stop] of followed) {
      if (duels.some((duel) => duel.id === id)) continue;
      stop.abort();
      followed.delete(id);
    }
    for (const { id, turnCount } of duels) {
      if (followed.has(id)) continue;
      const stop = new AbortController();
      followed.set(id, stop);
      // One that fails starts again when the player next changes.
      refreshOnTurns(id, turnCount, stop.signal).catch(() => followed.delete(id));
    }
  });
}
