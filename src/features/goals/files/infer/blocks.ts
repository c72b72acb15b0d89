import { labelOf, parseValue } from './cells.ts';
import { kindPrefix } from './kind-prefix.ts';
import type { Line } from './lines.ts';
import { scoreLikeness } from './vocabulary.ts';

/** Joins the lines of a goal that has a field on each. */
export const BLOCK_SEPARATOR = '\u001f';

/** Some programs write the kind on a line of its own, and the fields on the next line or on one line each. */
export function joinBlocks(lines: readonly Line[]): { lines: readonly Line[]; isVertical: boolean } {
  const blocks: { head: Line; body: Line[] }[] = [];
  const loose: Line[] = [];
  for (const line of lines) {
    const rest = kindPrefix(line.text)?.rest;
    const isAlone = rest !== undefined && !/[\p{L}\p{N}]/u.test(rest);
    // A goal on one line shows that the kinds that stand alone are only headings.
    if (rest !== undefined && /[^\p{L}\p{N} ] ?\d/u.test(rest)) return { lines, isVertical: false };
    const isForeignKind = /^\s*\p{L}+Goal\W*$/u.test(line.text);
    const block = blocks.at(-1);
    if (isAlone || isForeignKind) blocks.push({ head: line, body: [] });
    else if (!block || scoreLikeness(/^[^:=]{1,30}(?=[:=])/.exec(line.text)?.[0] ?? '') > 1) loose.push(line);
    else if (/[\p{L}\p{N}[]/u.test(line.text)) block.body.push(line);
  }
  const isVertical = blocks.some(({ body }) =>
    body
      .slice(1)
      .some((line) => parseValue(labelOf(line.text.trim())?.text ?? line.text.trim()) !== undefined),
  );
  const joined = blocks.flatMap(({ head, body }) => {
    const known = kindPrefix(head.text)?.kind;
    const kind = known ? `${known}Goal` : head.text;
    if (body.length === 0) return [head];
    if (!isVertical) return body.map((line) => ({ ...line, text: `${kind} ${line.text}` }));
    return [{ ...head, text: [kind, ...body.map((line) => line.text)].join(BLOCK_SEPARATOR) }];
  });
  return { lines: [...loose, ...joined].sort((a, b) => a.number - b.number), isVertical };
}
