import type { Transaction } from '../../engine/game.ts';
import { checkRange } from '../../kernel/input.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import { listPlayer } from './directory.ts';
import { defineEvent, type EventKind, emit } from './events.ts';
import { checkPlayerName, NAMES, profileOf, profilePart } from './profile.ts';

export const PlayerUpdated: EventKind<{ playerName: string; timeZone: string; dayStartHour?: number }> =
  defineEvent('PlayerUpdated');

const LATEST_DAY_START = 12;

/** In a player's transaction, changes their name, their time zone or the hour at which their day begins. What is left out stays. */
export async function updatePlayer(
  tx: Transaction,
  args: { name?: string | null; timeZone?: string | null; dayStartHour?: number | null },
): Promise<void> {
  const profile = profileOf(tx);
  // A name that is kept is not judged again: it may be from before a rule.
  const given = args.name ?? profile.name;
  const name = given === profile.name ? given : checkPlayerName(given);
  const timeZone = checkTimeZone(args.timeZone ?? profile.timeZone);
  const hour = args.dayStartHour ?? profile.dayStartHour ?? 0;
  const dayStartHour = checkRange('dayStartHour', hour, 0, LATEST_DAY_START) || undefined;
  if (name === profile.name && timeZone === profile.timeZone && dayStartHour === profile.dayStartHour) return;
  tx.set(profilePart, { ...profile, name, timeZone, dayStartHour });
  const start = dayStartHour ? ` Your day begins at ${dayStartHour}:00.` : '';
  emit(tx, PlayerUpdated, `You are ${name}, in ${timeZone}.${start}`, {
    playerName: name,
    timeZone,
    dayStartHour,
  });
  if (name === profile.name) return;
  if (!profile.sandbox) tx.touch(NAMES);
  await listPlayer(tx);
}
