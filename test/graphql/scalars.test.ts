import { expect, test } from 'vitest';
import { schema } from '../support/schema.ts';

const parse = (type, value) => schema.getType(type).parseValue(value);

test.each([
  ['2026-03-29T09:30:00Z', '2026-03-29T09:30:00.000Z'],
  ['2026-03-29t09:30:00.123456z', '2026-03-29T09:30:00.123Z'],
  ['2026-03-29T00:30:00+05:30', '2026-03-28T19:00:00.000Z'],
])('the DateTime %s is %s', (given, shown) => {
  expect(schema.getType('DateTime').serialize(parse('DateTime', given))).toBe(shown);
});

test.each([
  ['DateTime', '2026-03-29T09:30:00'],
  ['DateTime', '2026-02-30T09:30:00Z'],
  ['DateTime', '2026-03-29T24:00:00Z'],
  ['DateTime', '2026-03-29T09:30:00+99:00'],
  ['DateTime', '9999-12-31T23:30:00-05:00'],
  ['DateTime', 1_700_000_000_000],
  ['Date', '2026-02-29'],
  ['Date', '29/03/2026'],
  ['SafeInt', 2 ** 53],
  ['SafeInt', 1.5],
  ['SafeInt', '7'],
])('%s refuses %j, and says what it takes', (type, value) => {
  expect(() => parse(type, value)).toThrow(`A ${type} is`);
});
