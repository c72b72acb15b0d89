import { type Refusal, refuse } from './refusals.ts';

/** The most characters that `checkName` takes. */
export const MAX_NAME_LENGTH = 64;

// Controls, line breaks, halves of surrogate pairs, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
// The blank Braille pattern and the null notehead count as symbols, and show as nothing.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/u;

/** An INVALID_INPUT refusal. `problem` ends the sentence that the argument's name begins. */
export function invalid(field: string, problem: string): Refusal {
  return refuse.invalidInput(`\`${field}\` ${problem}`, field);
}

/** Counts characters, not UTF-16 units, and without taking a huge text apart. */
export function isLongerThan(text: string, most: number): boolean {
  return text.length > most && (text.length > 2 * most || [...text].length > most);
}

/** One line of visible text, trimmed. Refuses any other. */
export function checkName(field: string, text: string): string {
  const name = text.trim();
  if (isLongerThan(name, MAX_NAME_LENGTH)) {
    throw invalid(field, `is too long: use at most ${MAX_NAME_LENGTH} characters.`);
  }
  if (!VISIBLE.test(name)) throw invalid(field, 'must not be blank.');
  if (UNPRINTABLE.test(name)) throw invalid(field, 'must be one line, without control characters.');
  return name;
}

/** Refuses a value outside `min` to `max`, both included. */
export function checkRange(field: string, value: number, min: number, max: number): number {
  if (value >= min && value <= max) return value;
  throw invalid(
    field,
    `must be from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}, not ${value}.`,
  );
}
