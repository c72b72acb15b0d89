import type { Goal } from '../../rules.ts';
import { excerpt, type Line } from './lines.ts';
import { isOtherFigure, namesAGoal, scoreLikeness } from './vocabulary.ts';

export interface Score {
  value: number;
  line: Line;
  /** What was assumed, if anything was. */
  note?: string;
}

interface Candidate extends Score {
  /** From 4 for "Score: 5" down to 1 for a number beside some other word. */
  rank: number;
}

const LONGEST_LINE = 200;
const NEAR_END = 25;
const DATE_OR_TIME =
  /\b\d{1,4}([/-])\d\d?\1\d{1,4}(?:[ T][\d:.]+)?|\b\d\d?\.\d\d\.\d{4}|\b\d\d?:\d\d:\d\d\b/g;
const FIGURE =
  /(?<![\p{L}\d])(?:(?<![^\s:=,|])-)?(?:[1-9]\d{0,2}(?:[,.]\d{3})+(?!\d)|\d+(?:\.\d+)?)(?![\p{L}\d])/gu;

/** Picks the score from the lines that hold no goal. `ends` are the numbers of the file's first and last line. */
export function findScore(
  lines: readonly Line[],
  goals: readonly Goal[],
  ends: readonly number[],
): Score | undefined {
  const nearEnds = lines.filter((_, index) => index < NEAR_END || index >= lines.length - NEAR_END);
  const all = nearEnds.flatMap((line) => candidatesIn(line, ends.includes(line.number)));
  const rank = all.reduce((best, candidate) => Math.max(best, candidate.rank), 0);
  const candidates = all.filter((candidate) => candidate.rank === rank);
  // A level or a count of goals is mostly smaller than anything that a goal pays.
  const least = Math.min(...goals.map((goal) => goal.points || Number.POSITIVE_INFINITY));
  const couldBeEarned = ({ value }: Candidate) => value <= 0 || value >= least;
  const isCount = ({ value }: Candidate) => value > 0 && value === goals.length;
  const score =
    candidates.find((candidate) => couldBeEarned(candidate) && !isCount(candidate)) ??
    candidates.find((candidate) => !isCount(candidate)) ??
    candidates[0];
  if (!score) return undefined;
  if (candidates.some((other) => other.value !== score.value)) {
    score.note ??= `Of several numbers, ${score.value} was taken as the score.`;
  } else if (rank < 3 && isCount(score) && !couldBeEarned(score) && Number.isFinite(least)) {
    score.note ??= `${score.value} was taken as the score, though it may be the number of goals.`;
  }
  return score;
}

function candidatesIn(line: Line, isAtAnEnd: boolean): Candidate[] {
  const text = line.text.trim();
  if (text.length > LONGEST_LINE) return [];
  const figures = [...text.replace(DATE_OR_TIME, (date) => '.'.repeat(date.length)).matchAll(FIGURE)];
  // A spreadsheet's row of totals adds up the columns, and is no score.
  if (figures.length > 2 && /^"?total"?[,;\t]/i.test(text)) return [];
  const words = text.split(/[^\p{L} '_]+/u).filter((word) => word.trim() !== '');
  const [firstWord = ''] = words;
  if (
    words.length > 1 &&
    namesAGoal(firstWord) &&
    scoreLikeness(firstWord) === 0 &&
    !isOtherFigure(firstWord)
  )
    return [];

  return figures.flatMap((figure, index) => {
    const previous = figures[index - 1];
    const before = text.slice(previous ? previous.index + previous[0].length : 0, figure.index);
    const after = text.slice(figure.index + figure[0].length, figures[index + 1]?.index);
    const label = before.split(/[^\p{L} _]+/u).findLast((word) => word.trim() !== '') ?? '';
    const unit = /^ (\p{L}+)/u.exec(after)?.[1] ?? '';
    const likeness = isOtherFigure(label) ? 0 : scoreLikeness(label) || scoreLikeness(unit);
    const standsAlone = !/\p{L} ?$/u.test(before) && unit === '' && !isOtherFigure(label);
    const isTitled = isAtAnEnd && words.length <= 2;
    // "Earned 50 points" is as likely to be a line of a log as the score.
    const isLabelled = likeness > 0 && (scoreLikeness(label) > 0 || words.length === 1);
    const isWeak = likeness > 0 ? figures.length === 1 && words.length <= 2 : standsAlone && isTitled;
    const rank = isLabelled ? 2 + likeness : words.length === 0 ? 2 : isWeak ? 1 : 0;
    if (rank === 0 || (rank === 3 && words.length > 3)) return [];

    const isGrouped = /^-?\d{1,3}(?:[,.]\d{3})+$/.test(figure[0]);
    const value = Number(isGrouped ? figure[0].replace(/[,.]/g, '') : figure[0]) + 0;
    if (!Number.isSafeInteger(value)) return [];
    const isGuess = isGrouped || rank === 1 || words.length + figures.length > (likeness > 0 ? 2 : 1);
    return [
      {
        value,
        line,
        rank,
        note: isGuess ? `From ${excerpt(text)}, only a score of ${value} was read.` : undefined,
      },
    ];
  });
}
