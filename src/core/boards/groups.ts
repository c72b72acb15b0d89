import type { Pass } from '../../realtime/passes.ts';
import type { Context } from '../context.ts';

/** Up to a few hundred players who have boards of their own, such as a guild. */
export interface Group {
  /** Names it. Its members are given it with `setInGroup`, and a commit that changes who they are calls `touch` with it. */
  subject: string;
  /** The IANA zone that says which day, week and month are under way. */
  timeZone: string;
  /** As they are now. */
  memberIds(): Promise<string[]>;
}

/** How the subscription `leaderboard` reaches a feature's groups. List it in the feature's `groups`. */
export interface GroupKind {
  /** The argument that takes the id of one, such as `guildId`. */
  argument: string;
  description: string;
  /** Undefined if there is none of that id, or none that the caller may see. */
  open(context: Context, id: string): Promise<{ group: Group; pass: Pass } | undefined>;
}
