import { z } from 'zod';
import { UsageError } from './errors.ts';

// A setting has one schema and two names: `redisUrl` as an option, and REDIS_URL in the environment. The schemas
// take a variable's text too. The message of each is what the value must be.

export type Env = Record<string, string | undefined>;

export interface Given<Values> {
  values: Values;
  /** What the user called it, or would have. */
  nameOf(key: keyof Values & string): string;
}

/** Compose and many hosts pass a variable that is not set as an empty one. */
const tidy = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() || undefined : value;

export function integer(fallback: number, min: number = 1, max: number = 1_000_000_000): z.ZodType<number> {
  const wanted = `a whole number from ${min} to ${max}`;
  const fromText = (value: unknown): unknown =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return z.preprocess(
    (value) => fromText(tidy(value)),
    z.int(wanted).min(min, wanted).max(max, wanted).default(fallback),
  );
}

export function oneOf<const Value extends string>(
  values: readonly [Value, ...Value[]],
  fallback: Value,
): z.ZodType<Value> {
  return z
    .preprocess(tidy, z.enum(values, `one of ${values.join(', ')}`).optional())
    .transform((value) => value ?? fallback) as z.ZodType<Value>;
}

export function onOrOff(fallback: boolean): z.ZodType<boolean> {
  const wanted = 'one of on, off (as an option, true or false)';
  const text = z.stringbool({ truthy: ['on'], falsy: ['off'] });
  return z.preprocess(tidy, z.union([z.boolean(), text], wanted).default(fallback));
}

/** It may be a secret, so it is taken as it is. */
export const text: z.ZodType<string | undefined> = z
  .string('text')
  .optional()
  .transform((value) => value || undefined);

/** Reads each of `shape`'s settings from `env`, if there is one and it sets it, or else from `options`. */
export function readGiven<Values extends object>(
  shape: { [Key in keyof Values]: z.ZodType<Values[Key]> },
  options: object,
  env?: Env,
): Given<Values> {
  const given = options as Record<string, unknown>;
  const variableOf = (key: string): string => key.replace(/[A-Z]/g, '_$&').toUpperCase();
  const nameOf = (key: string): string =>
    env && (env[variableOf(key)] || given[key] === undefined) ? variableOf(key) : `\`${key}\``;
  const entries = Object.entries<z.ZodType>(shape).map(([key, schema]) => {
    const value = env?.[variableOf(key)] || given[key];
    const { data, error } = schema.safeParse(value);
    if (!error) return [key, data];
    const shown = schema === text ? '' : `, not ${JSON.stringify(value)}`;
    throw new UsageError(`${nameOf(key)} must be ${error.issues[0]?.message}${shown}.`);
  });
  return { values: Object.fromEntries(entries), nameOf };
}
