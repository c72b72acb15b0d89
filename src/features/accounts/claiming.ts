import {
  definePart,
  defineTask,
  type Game,
  type Handler,
  isGone,
  outside,
  type Part,
  playerAggregate,
  SECOND,
  type Task,
  type View,
} from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { type Claim, claimOn, claimPart, usernameAggregate } from './claim.ts';
import { forgetLooks } from './look-alikes.ts';
import { usernameTaken } from './refusals.ts';

// A username is an aggregate of its own, claimed before the player is committed. It is the player's only
// while both agree. A task frees a claim that was never confirmed, but first ends the player's round: a
// registration that was merely slow then fails, instead of confirming a name that has gone to someone else.

export const roundPart: Part<number> = definePart('claimRound');
const review: Task<null> = defineTask('reviewClaim');
const REVIEW_AFTER_MS = 5 * SECOND;

/** A registration may be confirmed only in the round in which it began. */
export function roundOf(player: View): number {
  return player.part(roundPart) ?? 0;
}

export async function claimUsername(
  game: Game,
  key: string,
  { playerId, round, looks }: Claim,
): Promise<void> {
  await game.aggregates.run(usernameAggregate(key), {
    decide: (tx) => {
      const earlier = tx.part(claimPart);
      if (earlier && earlier.playerId !== playerId) {
        throw usernameTaken('That username is taken. Choose another.', 'username');
      }
      tx.set(claimPart, {
        playerId,
        round: Math.max(round, earlier?.round ?? 0),
        looks: [...new Set([...(earlier?.looks ?? []), ...(looks ?? [])])],
      });
      tx.schedule(review, null, REVIEW_AFTER_MS);
    },
  });
}

/** Frees the username, unless the claimant has an account under it. Safe to repeat. */
export async function settleClaim(game: Game, key: string, claim: Claim): Promise<void> {
  const { outcome: confirmed } = await game.aggregates.run(playerAggregate(claim.playerId), {
    decide: (tx) => {
      if (tx.part(accountPart)?.key === key) return true;
      if (!isGone(tx) && roundOf(tx) <= claim.round) tx.set(roundPart, claim.round + 1);
      return false;
    },
  });
  if (confirmed) return;
  // First, since only the claim says where they are.
  await forgetLooks(game, key, claim);
  await game.aggregates.run(usernameAggregate(key), {
    decide: (tx) => {
      const latest = tx.part(claimPart);
      if (latest?.playerId !== claim.playerId || latest.round !== claim.round) return;
      tx.erase();
      tx.cancel(review);
    },
  });
}

/** The task that frees a deleted player's username can wait behind many others, as after an outage. */
export async function freeIfAbandoned(game: Game, key: string): Promise<void> {
  const claim = await claimOn(game, key);
  if (claim && isGone(await game.aggregates.view(playerAggregate(claim.playerId))))
    await settleClaim(game, key, claim);
}

export const reviewClaim: Handler = outside(review, async (game, key) => {
  const claim = await claimOn(game, key);
  if (claim) await settleClaim(game, key, claim);
});
