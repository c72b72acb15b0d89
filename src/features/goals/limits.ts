import { refuse } from '../../kit/index.ts';
import { checkSaveFileBytes, saveFileBytes } from './files/save-file.ts';
import { count, type Goal, MAX_GOALS } from './rules.ts';

/** The two limits on a list of goals, which hold alike for a new goal, an edit and an import. */
export function totalsAfter(
  totals: { goals: number; saveFileBytes: number },
  added: readonly Goal[],
  removed: readonly Goal[],
  argument: string,
): { goals: number; saveFileBytes: number } {
  const goals = totals.goals + added.length - removed.length;
  if (goals > MAX_GOALS) {
    const room = count(MAX_GOALS - totals.goals + removed.length);
    const message = `A player can have ${count(MAX_GOALS)} goals, and you have room for ${room} more. Delete some first.`;
    throw refuse.limitReached(message, argument);
  }
  const bytes = (list: readonly Goal[]) => list.reduce((sum, goal) => sum + saveFileBytes(goal), 0);
  const after = { goals, saveFileBytes: totals.saveFileBytes + bytes(added) - bytes(removed) };
  checkSaveFileBytes(after.saveFileBytes, argument);
  return after;
}
