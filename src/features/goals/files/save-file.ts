import { refuse } from '../../../kit/index.ts';
import { type Goal, isComplete } from '../rules.ts';
import { isText } from './infer/cells.ts';
import { MAX_SAVE_FILE_BYTES } from './saved-game.ts';

/** Room for a line's kind, separators and numbers at their longest, so that recording needs no check. */
const LINE_OVERHEAD_BYTES = 80;
const SCORE_LINE_BYTES = 20;

export function writeSaveFile(score: number, goals: readonly Goal[]): string {
  return `${[score, ...goals.map(goalLine)].join('\n')}\n`;
}

/** The most that a goal with this text can add to a save file. */
export function saveFileBytes(goal: Goal): number {
  return LINE_OVERHEAD_BYTES + Buffer.byteLength(field(goal.name) + field(goal.description));
}

/** Keeps a player's goals small enough for their save file to be loaded again. */
export function checkSaveFileBytes(bytes: number, argument: string): void {
  if (bytes + SCORE_LINE_BYTES > MAX_SAVE_FILE_BYTES) {
    const message = 'With this, your goals would not fit in a save file of 1 MB. Shorten or delete some.';
    throw refuse.limitReached(message, argument);
  }
}

function goalLine(goal: Goal): string {
  const { points, bonus, done } = goal;
  const common = `${field(goal.name)},${field(goal.description)},${points}`;
  switch (goal.kind) {
    case 'SIMPLE':
      return `SimpleGoal:${common},${isComplete(goal) ? 'True' : 'False'}`;
    case 'ETERNAL':
      return `EternalGoal:${common}`;
    case 'CHECKLIST':
      // A reader takes the largest bare number for the bonus.
      return bonus < (goal.target ?? 0)
        ? `ChecklistGoal:${common},bonus=${bonus},target=${goal.target},done=${done}`
        : `ChecklistGoal:${common},${bonus},${goal.target},${done}`;
  }
}

/** Bare only if nothing in it could pass for a separator, a label, a value or padding. */
function field(text: string): string {
  return text === '' || isPlain(text) ? text : quote(text);
}

function isPlain(text: string): boolean {
  return (
    /^[\p{L}1-9]/u.test(text) &&
    /\p{L}/u.test(text) &&
    !/[",:;=|~^\\\p{Cc}\p{Zl}\p{Zp}]|\s$/u.test(text) &&
    isText(text)
  );
}

export function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
