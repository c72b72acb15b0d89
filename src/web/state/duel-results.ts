import { type Me, visit } from './player.ts';
import { savedSignal } from './saved.ts';

const MOST_KEPT = 20;

/** A player's id, then the duels whose end they have yet to see. Saved, since one may end while the app is closed. */
const awaited = savedSignal('tallgrass.awaitedDuels');

function awaitedBy(playerId: string, saved: string | null): string[] {
  const [owner, ...duelIds] = saved?.split(' ') ?? [];
  return owner === playerId ? duelIds : [];
}

function save(playerId: string, duelIds: string[]): void {
  awaited.value = duelIds.length > 0 ? [playerId, ...duelIds.slice(-MOST_KEPT)].join(' ') : null;
}

/** Notes each of the player's duels as it appears. */
export function awaitResults(): void {
  // A read of the player can lag behind a result that they have seen, and must not bring it back.
  const noted = new Set<string>();
  visit.subscribe(({ me }) => {
    const fresh = me?.duels?.map(({ id }) => id).filter((id) => !noted.has(`${me.id} ${id}`)) ?? [];
    if (!me || fresh.length === 0) return;
    for (const id of fresh) noted.add(`${me.id} ${id}`);
    save(me.id, [...new Set([...awaitedBy(me.id, awaited.peek()), ...fresh])]);
  });
}

/** The duels that the player is no longer in, and whose result they have not seen. */
export function unseenResults(me: Me): string[] {
  return awaitedBy(me.id, awaited.value).filter((id) => !me.duels?.some((duel) => duel.id === id));
}

export function markSeen(playerId: string, duelId: string): void {
  const duelIds = awaitedBy(playerId, awaited.peek());
  if (duelIds.includes(duelId))
    save(
      playerId,
      duelIds.filter((id) => id !== duelId),
    );
}
