import type { Transaction } from '../../engine/game.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import { listPlayer } from './directory.ts';
import { defineEvent, type EventKind, emit } from './events.ts';
import { checkPlayerName, NAMES, profileOf, profilePart } from './profile.ts';

export const PlayerUpdated: EventKind<{ playerName: string; timeZone: string }> =
  defineEvent('PlayerUpdated');

/** In a player's transaction, changes their name or time zone. What is left out stays. */
export async function updatePlayer(
  tx: Transaction,
  args: { name?: string | null; timeZone?: string | null },
): Promise<void> {
  const profile = profileOf(tx);
  // A name that is kept is not judged again: it may be from before a rule.
  const given = args.name ?? profile.name;
  const name = given === profile.name ? given : checkPlayerName(given);
  const timeZone = checkTimeZone(args.timeZone ?? profile.timeZone);
  if (name === profile.name && timeZone === profile.timeZone) return;
  tx.set(profilePart, { ...profile, name, timeZone });
  emit(tx, PlayerUpdated, `You are ${name}, in ${timeZone}.`, { playerName: name, timeZone });
  if (name === profile.name) return;
  if (!profile.sandbox) tx.touch(NAMES);
  await listPlayer(tx);
}
