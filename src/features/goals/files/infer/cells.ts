import type { Field } from './lines.ts';
import { flagOf, type Role, roleOf } from './vocabulary.ts';

/** What a field looks like, before its place in the line says what it means. */
export interface Cell {
  text: string;
  raw: string;
  /** A number, a flag, or undefined for text. NaN is a number that could be read two ways. */
  value?: number | boolean;
  /** What a label, a column's heading or a JSON key says that it is. */
  role?: Role | 'unknown';
}

const LONGEST_VALUE = 60;

export function parseValue(text: string): number | boolean | undefined {
  if (text.length > LONGEST_VALUE) return undefined;
  if (/^[+-]?[1-9]\d{0,2}(?:[, \u00a0\u202f']\d{3})+$/.test(text)) return Number(text.replace(/[^\d-]/g, ''));
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return Number.NaN;
  if (/^[+-]?\d+(?:\.\d+(?:E[+-]\d\d)?)?$/.test(text)) return Number(text) + 0;
  if (/^\d+,0{1,2}$/.test(text)) return Number.parseInt(text, 10);
  return flagOf(text);
}

export function isDate(text: string): boolean {
  return /^\d{1,4}([/.-])\d{1,2}\1\d{2,4}(?:$|[ T]\d)|^\d{4}-\d\d-\d\d/.test(text);
}

/** Whether a bare field with this text would be taken for text wherever it stood. */
export function isText(text: string): boolean {
  const [cell] = cellsOf({ text, raw: text, quoted: false }, false);
  return cell?.value === undefined && !isDate(text);
}

/** `key=value` or `Key: value`, if the key is a known one. */
export function labelOf(text: string): { role: Role; text: string } | undefined {
  const match = /^([\p{L}_$][\p{L}_ ]{0,40})[:=]/u.exec(text);
  const role = match?.[1] === undefined ? undefined : roleOf(match[1]);
  return match && role ? { role, text: text.slice(match[0].length).trim() } : undefined;
}

/** `quotesValues` is for a line that quotes its numbers too. Elsewhere, quotes mark text. */
export function cellsOf(field: Field, quotesValues: boolean): Cell[] {
  const { text, raw } = field;
  if (field.quoted && !quotesValues) return [{ text, raw }];
  const value = parseValue(text);
  if (value !== undefined) return [{ text, raw, value }];
  const [, box, boxed] = /^(\[[ xX]\]) ?(\p{L}.*)$/su.exec(text) ?? [];
  if (box && boxed)
    return [
      { text: box, raw: box, value: flagOf(box) },
      { text: boxed, raw: boxed },
    ];
  if (text.length > LONGEST_VALUE || isDate(text)) return [{ text, raw }];

  const label = labelOf(text);
  if (label && !isTextRole(label.role)) {
    const cells = labelled(label.role, label.text, raw);
    if (cells[0]?.value !== undefined) return cells;
  }
  const progress = /^(?:(?:currently )?completed:? )?(\d+ ?\/ ?\d+)(?: completed| times\.?)?$/i.exec(
    text,
  )?.[1];
  if (progress) return labelled('done', progress, raw);
  const points = /^(\d+) ?(?:points?|pts|pontos|puntos)$/i.exec(text)?.[1];
  if (points) return labelled('points', points, raw);

  // Some programs change separators part-way: `100|500,5,0`. A time of day is not such a list.
  const parts = /^\d\d?:\d\d$/.test(text) ? [] : text.split(/\s?[|~^;:,#]+\s?/);
  const cells = parts.map((part) => ({ text: part, raw: part, value: parseValue(part) }));
  return cells.length > 1 && cells.every((cell) => cell.value !== undefined) ? cells : [{ text, raw }];
}

export function labelled(role: Role | 'unknown', text: string, raw: string): Cell[] {
  if (role === 'unknown' || isTextRole(role)) return [{ text, raw, role }];
  const [, done, target] = /^(\d{1,16}) ?\/ ?(\d{1,16})$/.exec(text) ?? [];
  if (done && target) return [...labelled('done', done, raw), ...labelled('target', target, '')];
  const value = parseValue(text);
  return [{ text, raw, value, role: role === 'done' && typeof value === 'boolean' ? 'complete' : role }];
}

export function isTextRole(role: Role): boolean {
  return role === 'kind' || role === 'name' || role === 'description';
}
