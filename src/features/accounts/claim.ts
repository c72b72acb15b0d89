import { type AggregateKind, defineAggregate, definePart, type Game, type Part } from '../../kit/index.ts';

/** A player's hold on a username. */
export interface Claim {
  playerId: string;
  round: number;
  /** The name's `lookKeys`. A claim from the first release has none. */
  looks?: string[];
}

/** By `usernameKey`. */
export const usernameAggregate: AggregateKind = defineAggregate('username');
export const claimPart: Part<Claim> = definePart('claim');

export async function claimOn(game: Game, key: string): Promise<Claim | undefined> {
  return (await game.aggregates.view(usernameAggregate(key))).part(claimPart);
}
