import { type Declaration, declare, GRAPHQL_NAME } from '../../kernel/declaration.ts';

/** A kind of public news, and a value of `WorldEventKind`. */
export interface WorldEventKind<Facts extends object = object> extends Declaration<'world event', Facts> {
  readonly description: string;
}

/** What a feature says of an event. It is public and kept, so it holds no text that a player wrote. */
export interface News<Facts extends object = object> {
  message: string;
  playerId?: string;
  opponentId?: string;
  winnerId?: string;
  battleId?: string;
  /** JSON. A webhook gets it as it is, and a resolver by `worldFactsOf`. */
  facts?: Facts;
}

/** Something that has happened, as anyone may hear of it. */
export interface WorldEvent extends News {
  id: string;
  at: number;
  kind: string;
}

/** Makes a kind of news, such as `GOAL_COMPLETED`. List it in the feature's `worldEvents`. */
export function defineWorldEvent<Facts extends object = object>(
  name: string,
  description: string,
): WorldEventKind<Facts> {
  return declare('world event', name, { description }, GRAPHQL_NAME);
}

/** The event's facts, if it is of one of these kinds. */
export function worldFactsOf<Facts extends object>(
  event: WorldEvent,
  ...kinds: WorldEventKind<Facts>[]
): Facts | undefined {
  return kinds.some(({ name }) => name === event.kind) ? (event.facts as Facts) : undefined;
}

/** While any of them is banned, the event is shown to nobody. */
export function playersIn({ playerId, opponentId, winnerId }: News): string[] {
  return [...new Set([playerId, opponentId, winnerId])].filter((id) => id !== undefined);
}
