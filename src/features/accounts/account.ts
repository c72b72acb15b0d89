import { definePart, digest, MAX_NAME_LENGTH, type Part, type View } from '../../kit/index.ts';
import type { PasswordHash } from './passwords.ts';

export interface Account {
  /** As the player wrote it. */
  username: string;
  /** Its `usernameKey`, kept so that newer Unicode tables cannot part an account from its claim. */
  key: string;
  password: PasswordHash;
  /** The id of the session that last changed the password. */
  changedBy?: string;
  /** The one recovery code that works, as a digest. Only the operator's expire. */
  recovery?: { hash: string; expiresAt?: number };
}

/** A guest has none, and nor has a tombstone. */
export const accountPart: Part<Account> = definePart('account');

export function usernameOf(player: View): string | undefined {
  return player.part(accountPart)?.username;
}

/** The same for all spellings that differ only in letter case, width or how accents are composed. */
export function usernameKey(username: string): string {
  // What is cut off could not belong to a registered name, and normalizing it would take time.
  const text = username.trim().slice(0, 4 * MAX_NAME_LENGTH);
  // By way of upper case, so that ß meets SS and ς meets σ.
  const folded = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return digest(folded.normalize('NFKC'));
}
