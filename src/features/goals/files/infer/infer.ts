import { count, type Goal } from '../../rules.ts';
import { type Reading, type ReadOptions, unreadable, type Warning } from '../saved-game.ts';
import { NOT_IMPORTED, toGoals } from './goals.ts';
import { searchJson } from './json-rows.ts';
import { layOut } from './layout.ts';
import { excerpt, type Line, splitLines } from './lines.ts';
import { withoutListMarks } from './list-marks.ts';
import { findScore } from './score.ts';
import { readTable } from './table.ts';
import { isOtherFigure, kindOf, scoreLikeness } from './vocabulary.ts';

/** Room for a full list of goals with a line for each field. */
const MOST_LINES = 10_000;
const MOST_WARNINGS = 2000;
const EXAMPLE = 'A goal looks like "SimpleGoal:Name,Description,100,False".';

/** Reads a save file whose shape is not known: lines, then cells, then what each cell means. */
export function inferFromText(text: string, options: ReadOptions): Reading {
  const lines = splitLines(text).filter((line) => !/^[\s,;"]*$/.test(line.text));
  if (lines.length === 0) throw unreadable('The file is empty.');
  const warnings: Warning[] = [];
  const warn = (line: number | null, message: string) => void warnings.push({ line, message });

  const { rows, others, separator } = readTable(withoutListMarks(lines.slice(0, MOST_LINES), warn));
  if (lines.length > MOST_LINES) {
    throw unreadable(`The file has more than ${count(MOST_LINES)} lines, which no list of goals has.`);
  }
  const goals = toGoals(layOut(rows, separator), options, warn);
  const score = findScore(others, goals, [lines[0]?.number ?? 0, lines.at(-1)?.number ?? 0]);
  const skipped = others.filter((line) => line !== score?.line);

  // A stray number in some other file must not pass for a saved game with no goals, and replace them all.
  const isOnlyAScore = score && rows.length === 0 && skipped.length < 5 && skipped.every(belongsWithScore);
  if (goals.length === 0 && !isOnlyAScore) throw unreadable(whyNothing(text, warnings, skipped));

  if (score?.note) warn(score.line.number, score.note);
  for (const line of skipped) warn(line.number, `${NOT_IMPORTED}${whyNoGoal(line.text)}`);
  return reading(score?.value ?? null, goals, warnings);
}

/** Reads the JSON of another program. */
export function inferFromJson(json: unknown, options: ReadOptions): Reading {
  const { rows, lines, scores, ignored } = searchJson(json);
  const inner = lines.length > 0 && rows.length === 0 ? inferFromText(lines.join('\n'), options) : undefined;
  const warnings = (inner?.warnings ?? []).map(
    ({ line, message }): Warning => ({ line: null, message: `Item ${line}: ${message}` }),
  );
  const warn = (line: number | null, message: string) => void warnings.push({ line, message });
  const goals = inner?.goals ?? toGoals(layOut(rows, ','), options, warn);

  const whole = scores.filter(({ value }) => Number.isSafeInteger(value));
  const score = whole.find(({ key }) => scoreLikeness(key) > 1) ?? whole[0];
  if (
    goals.length === 0 &&
    (!score || rows.length > 0 || !/goal|meta|objetivo/i.test(Object.keys(json as object).join()))
  ) {
    const cause = warnings.at(-1)?.message ?? 'It has no objects with a name and points.';
    throw unreadable(`No goal could be read from this JSON. ${cause}`);
  }
  for (const other of scores) if (other !== score) ignored.add(excerpt(other.key));
  if (!inner) for (const line of lines) ignored.add(excerpt(line));
  for (const key of ignored) warn(null, `${NOT_IMPORTED}${key} is neither the score nor a goal.`);
  return reading(score?.value ?? inner?.score ?? null, goals, warnings);
}

function belongsWithScore({ text }: Line): boolean {
  return (
    !/\p{L}/u.test(text) || isOtherFigure(text) || /^\W*(?:my )?(?:goals|metas)\W*$/i.test(text.slice(0, 99))
  );
}

function whyNothing(text: string, warnings: readonly Warning[], skipped: readonly Line[]): string {
  if (text.includes('\0'))
    return 'This is not plain text, or is UTF-16 read as UTF-8. Save it as UTF-8 text.';
  const refused = warnings.find(({ message }) => message.startsWith(NOT_IMPORTED));
  const line = skipped.find((other) => !belongsWithScore(other)) ?? skipped[0];
  let cause = line ? `Line ${line.number}: ${whyNoGoal(line.text)}` : 'The file holds only a header.';
  if (refused) cause = `Line ${refused.line}: ${refused.message.slice(NOT_IMPORTED.length)}`;
  return `No goal could be read. ${cause} ${EXAMPLE}`;
}

function whyNoGoal(text: string): string {
  const [, word] = /^\s*"?(\p{L}[\p{L} ]{0,40})"?[^\p{L}\p{N} ].*\p{L}/su.exec(text.slice(0, 200)) ?? [];
  if (word && !kindOf(word)) return `${excerpt(word)} is not a simple, eternal or checklist goal.`;
  if (/^\s*-?\d{16,}\s*$/.test(text)) return `${excerpt(text)} is too large for a score.`;
  return `${excerpt(text)} is neither a goal nor the score.`;
}

function reading(score: number | null, goals: readonly Goal[], all: Warning[]): Reading {
  const warnings = all.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_WARNINGS);
  const more = all.length - warnings.length;
  if (more > 0) warnings.push({ line: null, message: `${count(more)} more warnings are left out.` });
  return { score, goals: goals.map((goal) => ({ ...goal, records: [] })), deletedGoalPoints: [], warnings };
}
