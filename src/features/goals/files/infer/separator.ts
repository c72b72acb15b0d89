import { cellsOf, labelOf } from './cells.ts';
import { afterKindSeparator, kindPrefix } from './kind-prefix.ts';
import { escapeRegExp, type Field, type Line, splitFields } from './lines.ts';

const SAMPLE_LINES = 60;
const SAMPLE_LENGTH = 3000;
const CANDIDATES = 8;
/** Marks that prose hardly uses, so that one inside a field is a sign of the wrong separator. */
const UNPROSAIC = /[|~^\t]/;

/**
 * Tries the runs of punctuation that the lines hold, and keeps the one that best cuts them into a text
 * or two and some values. A second one follows if every line has it too: `Name|Description,100,True`.
 */
export function inferSeparators(lines: readonly string[]): [string, ...string[]] {
  const sample = lines.filter((line) => line.length <= SAMPLE_LENGTH).slice(0, SAMPLE_LINES);
  const bodies = sample.map((line) => ({ line, rest: kindPrefix(line)?.rest }));
  // Bare text in a file of ours may hold marks that would cut it just as well: `Reps-1-2-3`.
  if (bodies.every(({ rest }) => isLikeOurs(rest))) return [','];
  let best = { separator: ',', score: Number.NEGATIVE_INFINITY, rows: [] as Field[][] };
  for (const separator of candidates(bodies.map(({ line, rest }) => rest ?? line))) {
    let score = 0;
    const rows = bodies.map(({ line, rest }) => {
      const fields = splitFields(rest === undefined ? line : afterKindSeparator(rest, separator), [
        separator,
      ]);
      // A colon follows the kind whatever the separator is. Any other mark there is likely to be it.
      score += fit(fields) + (separator !== ':' && rest?.trimStart().startsWith(separator.trim()) ? 1 : 0);
      return fields;
    });
    if (score > best.score) best = { separator, score, rows };
  }
  const marks = best.rows.map((fields) =>
    fields.map((field) => (field.quoted ? undefined : /[|~^\t]+/.exec(field.text)?.[0])).find(Boolean),
  );
  const [second] = marks;
  return second && marks.every((mark) => mark === second) ? [best.separator, second] : [best.separator];
}

/** `Simple:@@Run@@5` has the separator after the colon too, unless other lines show that a name is missing. */
export function afterKinds(lines: readonly Line[], separator: string): (rest: string) => string {
  const body = (rest: string) => afterKindSeparator(rest, separator);
  const lead = new RegExp(`^ *${escapeRegExp(separator.replaceAll(' ', ''))}`);
  const hasBoth = (rest = '') => lead.test(body(rest)) && !isLikeOurs(rest);
  const allHaveBoth = lines.every(({ text }) => hasBoth(kindPrefix(text)?.rest));
  return allHaveBoth ? (rest) => body(rest).replace(lead, '') : body;
}

function isLikeOurs(rest: string | undefined): boolean {
  if (!rest?.startsWith(':')) return false;
  const fields = splitFields(rest.slice(1), [',']);
  const isValue = (field: Field) => /^(?:(?:[a-z]+=)?\d+|True|False)$/.test(field.raw);
  const isText = (field: Field) => field.quoted || !/[|~^\t;:]/.test(field.raw);
  return fields.length > 2 && fields.slice(0, 2).every(isText) && fields.slice(2).every(isValue);
}

function candidates(lines: readonly string[]): string[] {
  const votes = new Map<string, number>();
  for (const line of lines) {
    // The slash of "Completed 3/8" separates no fields.
    const unquoted = line.replace(/"[^"]*"|completed:? \d+\/\d+$/gi, 'x');
    for (const { 0: run, index } of unquoted.matchAll(/[^\p{L}\p{M}\p{N} "]+/gu)) {
      if (run.length > 12) continue;
      const after = unquoted.slice(index + run.length, index + run.length + 6);
      const weight = /^ ?(?:\d|true|false)/i.test(after) ? 3 : 1;
      // A dash or a slash between spaces separates, and leaves "half-hour" alone.
      const spaced = /^[-/]+$/.test(run) && unquoted[index - 1] === ' ' && after.startsWith(' ');
      // An empty field doubles the separator, and a sentence's own last mark may precede it.
      const half = run.slice(run.length / 2);
      const forms = spaced
        ? [` ${run} `]
        : [run, half + half === run ? half : run, run.slice(1), run.slice(-1)];
      for (const form of new Set(forms)) {
        if (/^(?!,,)\P{Surrogate}+$/u.test(form)) votes.set(form, (votes.get(form) ?? 0) + weight);
      }
    }
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1]).slice(0, CANDIDATES);
  return [...new Set([',', ...ranked.map(([run]) => run)])];
}

function fit(fields: readonly Field[]): number {
  let score = 0;
  let texts = 0;
  let values = 0;
  for (const field of fields) {
    const cells = cellsOf(field, true);
    if (field.quoted) score += 2;
    if (field.text === '') score -= 0.6;
    else if (cells[0]?.value !== undefined) {
      // The first value counts most: a description may hold a list of numbers.
      score += cells.length > 1 && !cells[0].role ? 1 : values++ === 0 ? 4 : 2;
    } else if (labelOf(field.text) && !UNPROSAIC.test(field.text)) score += 2;
    else {
      score += ++texts <= 2 ? 1 : -0.5;
      if (!field.quoted && UNPROSAIC.test(field.text)) score -= 2;
    }
  }
  return score;
}
