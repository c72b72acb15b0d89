// Quick match. `findDuel` reserves a slot as `createDuel` does, and any node can then settle it: it opens the slot's duel,
// or leaves a detour in its place and takes a seat elsewhere. Each step may be repeated, or run twice at once.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AggregateKind,
  DAY,
  defineAggregate,
  definePart,
  findPlayer,
  type Game,
  type Part,
  playerAggregate,
  randomId,
  unavailable,
  type View,
} from '../../kit/index.ts';
import { type Challenge, poolOf } from './challenge.ts';
import { duelAggregate, duelPart, expiryTask, loadDuel, openSeats, saveStep } from './duel-store.ts';
import { ratingOf } from './rating.ts';
import { type Duel, join, sideOf } from './rules.ts';
import { timingOf } from './settings.ts';
import { challengeOf, detourPart, duelOfSlot } from './slots.ts';

/** One for each pool of duels that can be matched. */
export const poolAggregate: AggregateKind = defineAggregate('duelPool');
/** Who last found nobody there. Whoever would open the next duel must first see theirs, so two never wait side by side. */
export const lastHostPart: Part<{ playerId: string; duelId: string; claim: string }> = definePart('lastHost');

/** On each side of the rating. Far more than a player's own duels, and those of the banned. */
const SEATS_READ = 100;
/** How often a search may lose a race. Then its retry or its task goes on. */
const MOST_SETBACKS = 12;
/** Longer than a receipt, whose repeat follows the detour. */
const DETOUR_MS = 2 * DAY;

/** The duel that a slot leads to. Undefined for a join that has not happened, or a duel that is gone. */
export async function settleSlot(player: View, duelId: string): Promise<Duel | undefined> {
  const { game } = player;
  const challenge = challengeOf(player, duelId);
  if (challenge && !challenge.isQuick) return duelOfSlot(player, duelId);
  const backOff = newBackOff();
  for (;;) {
    const own = await game.aggregates.view(duelAggregate(duelId));
    const [opened, detour] = [own.part(duelPart), own.part(detourPart)];
    if (opened) return opened;
    if (!challenge) return detour ? loadDuel(game, detour) : undefined;
    if (detour) {
      const joined = await takeSeat(player, challenge, detour);
      if (joined) return joined;
      await setDetour(game, duelId, detour, undefined);
      await backOff();
      continue;
    }
    const seat = await chooseSeat(player, challenge, duelId, backOff);
    await (seat ? setDetour(game, duelId, undefined, seat) : duelOfSlot(player, duelId));
  }
}

/** Spreads out a crowd that would otherwise race for each seat together. */
function newBackOff(): () => Promise<void> {
  let setbacks = 0;
  return async () => {
    if (++setbacks > MOST_SETBACKS)
      throw unavailable(new Error('Too many players are looking for a duel at once.'));
    await sleep(Math.random() * Math.min(1000, 5 * 2 ** setbacks));
  };
}

function setDetour(
  game: Game,
  duelId: string,
  from: string | undefined,
  to: string | undefined,
): Promise<unknown> {
  return game.aggregates.run(duelAggregate(duelId), {
    decide(tx) {
      if (tx.part(duelPart) || tx.part(detourPart) !== from) return;
      tx.set(detourPart, to);
      if (to) tx.schedule(expiryTask, null, DETOUR_MS);
      else tx.cancel(expiryTask);
    },
  });
}

/** Undefined only once the seat can never be theirs, so that two who settle one slot cannot take two. */
async function takeSeat(player: View, { creator }: Challenge, duelId: string): Promise<Duel | undefined> {
  const { view } = await player.game.aggregates.run(duelAggregate(duelId), {
    async decide(tx) {
      const duel = tx.part(duelPart);
      if (duel?.status !== 'WAITING') return;
      const host = await tx.game.aggregates.view(playerAggregate(duel.sides[0]?.playerId ?? ''));
      saveStep(tx, join(duel, creator, [ratingOf(host), ratingOf(player)], timingOf(tx)));
    },
  });
  const duel = view.part(duelPart);
  return duel && sideOf(duel, player.id) === 1 ? duel : undefined;
}

/** Undefined once this slot's own duel is the one to open. */
async function chooseSeat(
  player: View,
  challenge: Challenge,
  duelId: string,
  backOff: () => Promise<void>,
): Promise<string | undefined> {
  const { game } = player;
  const pool = poolOf(challenge);
  for (;;) {
    const last = (await game.aggregates.view(poolAggregate(pool))).part(lastHostPart);
    if (last && last.duelId !== duelId)
      await duelOfSlot(await game.aggregates.view(playerAggregate(last.playerId)), last.duelId);
    const seat = await nearestSeat(player, pool);
    if (seat) return seat;
    const { outcome: isNext } = await game.aggregates.run(poolAggregate(pool), {
      decide(tx) {
        if (tx.part(lastHostPart)?.claim !== last?.claim) return false;
        tx.set(lastHostPart, { playerId: player.id, duelId, claim: randomId() });
        return true;
      },
    });
    if (isNext) return undefined;
    await backOff();
  }
}

async function nearestSeat(player: View, pool: string): Promise<string | undefined> {
  const { game } = player;
  const [index, here] = [openSeats(pool), { score: ratingOf(player), member: 'duel' }];
  const sides = [{ before: here }, { after: here }].map((from) =>
    game.indexes.read(index, { ...from, limit: SEATS_READ }),
  );
  // Among equals by chance, so that those who look at once do not all choose the same.
  const seats = (await Promise.all(sides))
    .flat()
    .map(({ member, score }) => ({ duelId: member, gap: Math.abs(score - here.score) + Math.random() }));
  for (const { duelId } of seats.sort((a, b) => a.gap - b.gap)) {
    const duel = await loadDuel(game, duelId);
    const hostId = duel?.sides[0]?.playerId;
    if (!duel || !hostId) continue;
    // A server of the first release starts and ends duels without this index.
    if (duel.status !== 'WAITING')
      await game.aggregates.run(duelAggregate(duelId), { decide: (tx) => tx.index(index, null) });
    else if (hostId !== player.id && (await findPlayer(game, hostId))) return duelId;
  }
  return undefined;
}
