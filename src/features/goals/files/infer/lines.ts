export interface Line {
  /** Where it starts, counted from 1. */
  number: number;
  text: string;
}

export interface Field {
  /** Without padding or quotes. */
  text: string;
  /** As it stands between its separators. */
  raw: string;
  quoted: boolean;
}

const LINE_END = /\r\n?|\n/g;

/** The lines that are not blank. A line break inside a quoted field does not end one. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const marks = /\r\n?|\n|"|$/g;
  let start = 0;
  let number = 1;
  while (start <= text.length) {
    const mark = marks.exec(text);
    if (!mark) break;
    if (mark[0] === '"') {
      const opensField = !/[\p{L}\p{N}"] ?$/u.test(text.slice(Math.max(start, mark.index - 2), mark.index));
      const close = opensField ? closingQuote(text, mark.index) : -1;
      if (close >= 0 && !/^ ?[\p{L}\p{N}]/u.test(text.slice(close + 1, close + 3)))
        marks.lastIndex = close + 1;
      continue;
    }
    const line = text.slice(start, mark.index);
    if (line.trim() !== '') lines.push({ number, text: line });
    number += 1 + (line.match(LINE_END)?.length ?? 0);
    start = mark.index + Math.max(1, mark[0].length);
  }
  return lines;
}

/**
 * Quotes count only around a whole field: anywhere else they are text, as most programs write them.
 * A separator after a backslash is text too.
 */
export function splitFields(text: string, separators: readonly string[]): Field[] {
  const any = separators.map(escapeRegExp).join('|');
  const separator = new RegExp(`(?<!\\\\)(?:${any})|$`, 'g');
  const escaped = new RegExp(`\\\\(${any})`, 'g');
  const nextSeparator = (from: number) => {
    separator.lastIndex = from;
    const match = separator.exec(text);
    return { at: match?.index ?? text.length, length: match?.[0].length ?? 0 };
  };
  const fields: Field[] = [];
  for (let start = 0; ; ) {
    let end = nextSeparator(start);
    const bare = text.slice(start, end.at).replace(escaped, '$1');
    let field = { text: bare.trim(), raw: bare, quoted: false };
    if (field.text.startsWith('"')) {
      const open = text.indexOf('"', start);
      const close = closingQuote(text, open);
      const after = close < 0 ? undefined : nextSeparator(close + 1);
      if (after && text.slice(close + 1, after.at).trim() === '') {
        end = after;
        const inner = text.slice(open + 1, close).replaceAll('""', '"');
        field = { text: inner, raw: text.slice(start, end.at), quoted: true };
      }
    }
    fields.push(field);
    if (end.length === 0) return fields;
    start = end.at + end.length;
  }
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A piece of the file, short enough for a message. */
export function excerpt(text: string): string {
  const start = text.slice(0, 100).trim();
  const characters = [...start.replace(/[\p{Cc}\p{Surrogate}]/gu, ' ')];
  return `"${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}"`;
}
