import { count, type Goal } from '../rules.ts';
import { excerpt } from './infer/lines.ts';
import type { Warning } from './saved-game.ts';

const MOST_NAMED = 3;

const identity = ({ kind, name }: Goal): string => `${kind} ${name.normalize('NFC').toLowerCase()}`;

/** One warning, however many of a file's goals have the kind and the name of one of the player's. */
export function doublesWarning(added: readonly Goal[], owned: readonly Goal[]): Warning | null {
  const known = new Set(owned.map(identity));
  const doubles = added.filter((goal) => known.has(identity(goal)));
  if (doubles.length === 0) return null;
  const names = doubles.slice(0, MOST_NAMED).map(({ name }) => excerpt(name));
  const more = doubles.length > MOST_NAMED ? ` and ${count(doubles.length - MOST_NAMED)} more` : '';
  return {
    line: null,
    message:
      `You already have ${count(doubles.length)} of this file's goals: ${names.join(', ')}${more}. ` +
      'Adding the file keeps both copies, and adds any score in it to yours. Replacing your goals with it does neither.',
  };
}
