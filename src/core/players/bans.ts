import type { Transaction } from '../../engine/game.ts';
import { opened } from '../../engine/transaction.ts';
import { showStandings } from '../boards/standings.ts';
import { isBanned, NAMES, profileOf, profilePart } from './profile.ts';
import { SESSIONS_ENDED } from './sessions.ts';

/** In a player's transaction. A ban keeps their sessions and standings, so lifting it restores all, a guest too. */
export function setBanned(tx: Transaction, banned: boolean): void {
  showStandings(tx, !banned);
  if (isBanned(tx) === banned) return;
  tx.set(profilePart, { ...profileOf(tx), banned: banned || undefined });
  tx.touch(NAMES);
  if (banned) opened(tx).write({ op: 'publish', name: SESSIONS_ENDED, message: '' });
}
