import type { Shelf } from './goal-files.ts';
import type { mutations } from './operations.ts';

// All that the checker gets: what clients were told, what their feeds gave, and the state at the end.

// biome-ignore lint/suspicious/noExplicitAny: the shapes are those that operations.ts selects.
export type Json = any;

export interface Command {
  name: keyof typeof mutations;
  key: string;
  variables: Record<string, Json>;
  /** One for each copy that was answered. A refusal has a `code`. */
  answers: Json[];
  sentAt: number;
  answeredAt: number;
}

interface Followed {
  events: Json[];
  /** How many more it gave, which a failover then lost. */
  withdrawn: number;
  /** The error that ended the feed, if one did. */
  error?: string;
  /** Of its subscriber's last attempts. */
  story?: string;
}

export interface PlayerHistory extends Followed {
  id: string;
  /** In the order in which they were answered. */
  commands: Command[];
  /** For findings. It says whether they play through the typed client. */
  name: string;
  /** At the end, or just before they were deleted. */
  state: Json;
  isDeleted: boolean;
  /** By metric. */
  ranks: Record<string, number | null>;
  /** Around their import, if they made one. The first is from before it, and the last goes with `state`. */
  exports: { sentAt: number; shelf: Shelf }[];
}

export interface DuelHistory extends Followed {
  id: string;
  state: Json;
}

export interface RaidHistory extends Followed {
  /** The guild's. */
  id: string;
  state: Json;
  /** Those who were told that they are in it, and the codes that the others got. */
  joined: string[];
  refusals: string[];
  /** All of them, at the end. */
  players: Json[];
  surprises: string[];
  commands: number;
}

export interface VisitHistory {
  username: string;
  stayerId: string;
  leaverId: string;
  /** The code that each was refused the username with, by id. */
  race: Record<string, string | undefined>;
  isDeletionAcknowledged: boolean;
  /** Whether the stayer was told that the name is theirs. */
  isNameAcknowledged: boolean;
  /** When the deletion was answered, and when each later try for the name was sent and answered. */
  waited?: { from: number; tries: [sentAt: number, answeredAt: number][] };
  /** At the end. `signsIn` has the ids of those whose password works. */
  after?: { signsIn: string[]; leaverHasProfile: boolean; leaverHasSession: boolean };
}

export interface History {
  players: PlayerHistory[];
  duels: DuelHistory[];
  raids: RaidHistory[];
  visits: VisitHistory[];
  /** Players and duels that were acknowledged, and are nowhere to be found. */
  vanished: string[];
  /** The rows of each, by metric. */
  boards: Record<string, Json[]>;
  worldStats: { encounters: number; captures: number; goalRecords: number; players: number };
  /** What a subscriber to `worldEvents` was sent. */
  news: Followed;
  /** How many more players there may be, from requests that got no answer. */
  unknownPlayers: number;
  failovers: [from: number, to: number][];
  /** Errors that nodes logged, exits that nobody asked for, and errors that stopped a visit or a duel. */
  troubles: string[];
}

/** The success that a command was acknowledged with, if it was. */
export function successOf({ answers }: Command) {
  return answers.find((answer) => !answer.code);
}

export function acknowledged(commands: Command[], name: Command['name']) {
  return commands.filter((command) => command.name === name && successOf(command));
}
