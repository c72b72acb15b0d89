import { quote } from './save-file.ts';
import type { GoalWithHistory } from './saved-game.ts';

const HEADER = 'day,occurredAt,goal,kind,points,bonus,undone';

/** One row a record, oldest first. */
export function writeHistoryCsv(goals: readonly GoalWithHistory[]): string {
  const rows = goals
    .flatMap((goal) => {
      const name = textCell(goal.name);
      return goal.records.map((record) => ({ name, kind: goal.kind, record }));
    })
    .sort((a, b) => a.record.occurredAt - b.record.occurredAt)
    .map(({ name, kind, record: { day, occurredAt, points, bonus, undone } }) =>
      [day, new Date(occurredAt).toISOString(), name, kind, points, bonus, undone].join(','),
    );
  return `${[HEADER, ...rows].join('\r\n')}\r\n`;
}

export function isHistoryCsv(text: string): boolean {
  return /^"?day"?[,;\t]"?occurredAt\b/.test(text);
}

/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe keeps it text. */
function textCell(text: string): string {
  const safe = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? quote(safe) : safe;
}
