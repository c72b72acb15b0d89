import { GraphQLError } from 'graphql';
import type { Builder } from './builder.ts';

const DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[Tt ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?)([Zz]|[+-]\d\d:\d\d)$/;

// An offset can carry a moment past the years that have four digits.
const EARLIEST = Date.parse('0000-01-01T00:00:00Z');
const LATEST = Date.parse('9999-12-31T23:59:59.999Z');

// Date.parse alone would take the 30th of February as a day in March.
function isDate(text: string): boolean {
  const time = Date.parse(text);
  return DATE.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** A GraphQLError is shown to the caller, whose mistake it is. A bad result is a fault, and is masked. */
function safeInt(value: unknown, Problem: new (message: string) => Error): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw new Problem('A SafeInt is a whole number, no further than 2^53 - 1 from zero.');
}

export function addScalars(builder: Builder): void {
  builder.scalarType('DateTime', {
    description:
      'A moment in RFC 3339, such as `2026-03-29T09:30:00Z`. Input needs an offset; output is in UTC.',
    serialize: (time) => new Date(time).toISOString(),
    parseValue: (value) => {
      const [, date = '', time, offset = ''] = (typeof value === 'string' && DATE_TIME.exec(value)) || [];
      const moment = Date.parse(`${date}T${time}${offset.toUpperCase()}`);
      if (isDate(date) && moment >= EARLIEST && moment <= LATEST) return moment;
      throw new GraphQLError(
        'A DateTime is a real moment in RFC 3339 with its offset, such as 2026-03-29T09:30:00Z.',
      );
    },
  });

  builder.scalarType('Date', {
    description: 'A calendar day, as `YYYY-MM-DD`.',
    serialize: (day) => day,
    parseValue: (value) => {
      if (typeof value === 'string' && isDate(value)) return value;
      throw new GraphQLError('A Date is a real day written as YYYY-MM-DD, such as 2026-03-29.');
    },
  });

  builder.scalarType('SafeInt', {
    description: 'A whole JSON number up to 2^53 - 1, for values that outgrow the 32 bits of `Int`.',
    serialize: (value) => safeInt(value, RangeError),
    parseValue: (value) => safeInt(value, GraphQLError),
  });
}
