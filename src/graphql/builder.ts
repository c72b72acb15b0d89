import SchemaBuilder, { type InterfaceRef, type ObjectRef } from '@pothos/core';
import type { Context } from './context.ts';

interface Settings {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    /** Milliseconds since 1970 inside the server. */
    DateTime: { Input: number; Output: number };
    Date: { Input: string; Output: string };
    SafeInt: { Input: number; Output: number };
  };
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<Settings>;
export type ObjectType<Shape> = ObjectRef<Types, Shape>;
export type InterfaceType<Shape> = InterfaceRef<Types, Shape>;
export type EnumType<Value> = PothosSchemaTypes.EnumRef<Types, Value, Value>;

/** What the operation pipeline reads from a field's `extensions`. */
export interface FieldExtensions {
  /** On a subscription: an event reads the same for everyone. It runs once, with no caller, for all of them. */
  shared?: boolean;
  /** On a list: how many items to reckon with in an operation's cost. Default: `first`, or else 10. */
  listSize?: number;
  /** What resolving the field once adds to an operation's cost. Default: 1. */
  cost?: number;
}

export const builder: PothosSchemaTypes.SchemaBuilder<Types> = new SchemaBuilder<Settings>({
  defaultFieldNullability: false,
});

builder.queryType({ description: 'Reads. Those about the caller need a token; the rest are public.' });
builder.mutationType({
  description: 'Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing.',
});
builder.subscriptionType({ description: 'Live data, over graphql-ws or server-sent events.' });

/** An enum from a table of its values and their descriptions. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): EnumType<Value> {
  const entries = Object.entries<string>(values).map(([value, text]) => [
    value,
    { value, description: text },
  ]);
  return builder.enumType(name, { description, values: Object.fromEntries(entries) }) as EnumType<Value>;
}
