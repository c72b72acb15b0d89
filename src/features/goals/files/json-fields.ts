// The fields of a JSON export, also as an editor, a script or a database writes them back.
import { z } from 'zod';
import { count, type GoalKind, goalKinds } from '../rules.ts';
import { type Weekday, weekdays } from '../schedule.ts';

const MOST_AMOUNT = 2 ** 31 - 1;

/** Zod's own messages are written for programmers. These follow the field's name. */
const mustBe = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'is missing' : `must be ${what}`),
});

function unquoted(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (/^-?\d{1,16}(?:\.\d{1,16})?$/.test(value)) return Number(value);
  return /^(?:true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
}

function whole(least: number, most: number, range: string): z.ZodType<number> {
  const rule = mustBe(`a whole number${range}`);
  return z.preprocess(unquoted, z.int(rule).min(least, rule).max(most, rule));
}

export const integer: z.ZodType<number> = z.preprocess(
  unquoted,
  z.int(mustBe('a whole number of up to 15 digits')),
);
export const total: z.ZodType<number> = whole(0, Number.MAX_SAFE_INTEGER, ' from 0');
export const amount: z.ZodType<number> = whole(0, MOST_AMOUNT, ` from 0 to ${count(MOST_AMOUNT)}`);
export const number: z.ZodType<number> = z.preprocess(unquoted, z.number(mustBe('a number')));
export const flag: z.ZodType<boolean> = z.preprocess(unquoted, z.boolean(mustBe('true or false')));
export const text: z.ZodType<string> = z.string(mustBe('text in quotes'));
export const list: z.ZodType<unknown[]> = z.array(z.unknown(), mustBe('a list in [ ]'));
export const day: z.ZodType<string> = z.iso.date(mustBe('a day such as 2025-03-01'));

const inCapitals = (value: unknown): unknown => (typeof value === 'string' ? value.toUpperCase() : value);

export const daysOfWeek: z.ZodType<Weekday[]> = z.array(
  z.preprocess(inCapitals, z.enum(weekdays, mustBe('a day of the week, such as MONDAY'))),
  mustBe('a list in [ ]'),
);

export const kind: z.ZodType<GoalKind> = z.preprocess(
  inCapitals,
  z.enum(goalKinds, mustBe('SIMPLE, ETERNAL or CHECKLIST')),
);

const TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d{1,9})?)? ?(?:(Z|UTC)|([+-]\d\d)(?::?(\d\d))?)?$/i;

function inIsoForm(value: unknown): unknown {
  const match = typeof value === 'string' && TIME.exec(value);
  if (!match) return value;
  const [, date, clock, seconds = ':00', utc, hours, minutes = '00'] = match;
  return `${date}T${clock}${seconds}${hours ? `${hours}:${minutes}` : utc ? 'Z' : ''}`;
}

/** In ISO form, with its zone if it has one. */
export const time: z.ZodType<string> = z.preprocess(
  inIsoForm,
  z.iso.datetime({ offset: true, local: true, ...mustBe('a time such as 2025-03-01T07:00:00Z') }),
);

/** Null counts as left out. */
export function optional<T>(field: z.ZodType<T>, otherwise: T): z.ZodType<T> {
  return field.nullish().transform((value) => value ?? otherwise);
}

export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, mustBe('an object in { }'));
}
