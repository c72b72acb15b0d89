import type { mutations } from './operations.ts';

// All that the checker gets: what clients were told, what their feeds gave, and the state at the end.

// biome-ignore lint/suspicious/noExplicitAny: the shapes are those that operations.ts selects.
export type Json = any;

export interface Command {
  name: keyof typeof mutations;
  key: string;
  variables: Record<string, Json>;
  /** One for each copy that was sent. A refusal has a `code`. */
  answers: Json[];
}

interface Followed {
  events: Json[];
  /** The error that ended the feed, if one did. */
  error?: string;
}

export interface PlayerHistory extends Followed {
  id: string;
  /** In the order in which they were answered. */
  commands: Command[];
  state: Json;
}

export interface DuelHistory extends Followed {
  id: string;
  state: Json;
}

export interface History {
  players: PlayerHistory[];
  duels: DuelHistory[];
  worldStats: { encounters: number; captures: number };
  /** Errors that nodes logged, and exits that nobody asked for. */
  troubles: string[];
}

/** The success that a command was acknowledged with, if it was. */
export function successOf({ answers }: Command) {
  return answers.find((answer) => !answer.code);
}
