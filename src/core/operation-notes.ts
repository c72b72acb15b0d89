import type { Context } from './context.ts';

/** What an operation's resolvers learn, for its log line and the metrics. */
export interface Notes {
  /** Set only once a token has been confirmed, so that nobody can put another's id in the log. */
  playerId?: string;
  refusals?: { mutation: string; code: string }[];
}

const NOTES = Symbol('notes');

export function notesOf(context: Context): Notes {
  const noted = context as { [NOTES]?: Notes };
  noted[NOTES] ??= {};
  return noted[NOTES];
}
