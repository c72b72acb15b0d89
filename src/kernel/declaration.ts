import { UsageError } from './errors.ts';

declare const carries: unique symbol;

/** A named thing that belongs to one feature. Only its `define…` function can make one. */
export interface Declaration<Kind extends string = string, Value = unknown> {
  readonly kind: Kind;
  readonly name: string;
  /** Never set: it carries the type. */
  readonly [carries]: Value;
}

/** Names become keys in the store, so they are plain. */
export const STORED_NAME: RegExp = /^[A-Za-z][\w.-]{0,63}$/;
/** For the names that become types or enum values in the schema. */
export const GRAPHQL_NAME: RegExp = /^[A-Za-z]\w{0,63}$/;
/** For the scopes of tokens, such as `goals:read`. */
export const SCOPE_NAME: RegExp = /^[A-Za-z][\w.:-]{0,63}$/;

export function checkDeclaredName(kind: string, name: unknown, shape: RegExp): string {
  if (typeof name === 'string' && shape.test(name)) return name;
  const others = `digits and ${[...'_.-:'].filter((mark) => shape.test(`a${mark}`)).join(' ')}`;
  throw new UsageError(
    `${JSON.stringify(name)} cannot name a ${kind}. Use a letter, then up to 63 letters, ${others}.`,
  );
}

/** Turns `members`, which may be a function, into a declaration. */
export function declare<D extends Declaration>(
  kind: D['kind'],
  name: string,
  members: object = {},
  shape: RegExp = STORED_NAME,
): D {
  // A function's name cannot be assigned.
  Object.defineProperty(members, 'name', { value: checkDeclaredName(kind, name, shape), enumerable: true });
  return Object.assign(members, { kind }) as D;
}
