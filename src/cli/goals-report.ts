import type { ImportedGoal, ImportWarning } from '../client/index.ts';
import { habitFacts } from '../client/schedules.ts';
import { details } from '../features/goals/rules.ts';
import { plain } from '../terminal/text.ts';

export interface ImportReport {
  fileScore?: number | null;
  goals: ImportedGoal[];
  warnings: ImportWarning[];
  /** Absent after a dry run. */
  player?: { score: number };
}

export function reportAsText({ fileScore, goals, warnings, player }: ImportReport): string {
  const count = goals.length === 1 ? '1 goal' : `${goals.length} goals`;
  const contents = `${count} and ${fileScore == null ? 'no score' : `a score of ${fileScore}`}`;
  return [
    ...goals.map(goalLine),
    ...warnings.map(({ line, message }) => `Warning${line ? `, line ${line}` : ''}: ${message}`),
    player
      ? `Imported ${contents}. Your score is now ${player.score}.`
      : `The file holds ${contents}. Nothing was changed.`,
  ]
    .map(plain)
    .join('\n');
}

/** JSON escapes only the first 32 control characters by itself, and a terminal obeys more. */
export function reportAsJson(report: ImportReport): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(report, null, 2).replace(/[^ -~\n]/g, (character) =>
    plain(character) === character ? character : escaped(character),
  );
}

function goalLine(goal: ImportedGoal): string {
  const line = details({
    ...goal,
    schedule: undefined,
    bonus: 0,
    target: goal.target ?? 1,
    done: goal.done ?? Number(goal.isComplete),
  });
  const bonus = goal.bonus == null ? '' : `, bonus ${goal.bonus}`;
  return [`${line}: ${goal.kind.toLowerCase()}, ${goal.points} points${bonus}`, ...habitFacts(goal)].join(
    '; ',
  );
}
