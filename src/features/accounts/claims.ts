import { type Game, handle, type TaskHandler } from '../../engine/game.ts';
import type { Task } from '../../engine/transaction.ts';
import type { Part, View } from '../../engine/view.ts';
import { SECOND } from '../../kernel/clock.ts';
import { Refusal } from '../../kernel/errors.ts';
import { playerAggregate, profilePart } from '../players/profile.ts';
import { accountPart } from './account.ts';

// A username is an aggregate of its own, claimed before the player is committed. It is the player's only
// while both agree. A task frees a claim that was never confirmed, but first ends the player's round: a
// registration that was merely slow then fails, instead of confirming a name that has gone to someone else.

interface Claim {
  playerId: string;
  round: number;
}

const claimPart: Part<Claim> = { name: 'claim' };
const roundPart: Part<number> = { name: 'claimRound' };
const review: Task<null> = { kind: 'reviewClaim' };
const REVIEW_AFTER_MS = 5 * SECOND;

const usernameAggregate = (key: string): string => `username:${key}`;

/** A registration may be confirmed only in the round in which it began. */
export function roundOf(player: View): number {
  return player.part(roundPart) ?? 0;
}

export async function claimOn(game: Game, key: string): Promise<Claim | undefined> {
  return (await game.aggregates.view(usernameAggregate(key))).part(claimPart);
}

export async function claimUsername(game: Game, key: string, { playerId, round }: Claim): Promise<void> {
  await game.aggregates.run(usernameAggregate(key), {
    decide: (tx) => {
      const earlier = tx.part(claimPart);
      if (earlier && earlier.playerId !== playerId) {
        throw new Refusal('USERNAME_TAKEN', 'That username is taken. Choose another.', 'username');
      }
      tx.set(claimPart, { playerId, round: Math.max(round, earlier?.round ?? 0) });
      tx.schedule(review, null, REVIEW_AFTER_MS);
    },
  });
}

/** Frees the username, unless the claimant has an account under it. Safe to repeat. */
export async function settleClaim(game: Game, key: string, claim: Claim): Promise<void> {
  const { outcome: confirmed } = await game.aggregates.run(playerAggregate(claim.playerId), {
    decide: (tx) => {
      if (tx.part(accountPart)?.key === key) return true;
      if (tx.part(profilePart) && roundOf(tx) <= claim.round) tx.set(roundPart, claim.round + 1);
      return false;
    },
  });
  if (confirmed) return;
  await game.aggregates.run(usernameAggregate(key), {
    decide: (tx) => {
      const latest = tx.part(claimPart);
      if (latest?.playerId !== claim.playerId || latest.round !== claim.round) return;
      tx.erase();
      tx.cancel(review);
    },
  });
}

export const reviewClaim: TaskHandler = handle(review, async (game, key) => {
  const claim = await claimOn(game, key);
  if (claim) await settleClaim(game, key, claim);
});
