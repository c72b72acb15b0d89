import SchemaBuilder from '@pothos/core';
import type { EventKind } from '../core/players/events.ts';
import type { RefusalCode } from '../kernel/refusals.ts';
import { type AnyAdminCommand, addAdminCommand } from './admin-command.ts';
import type { Builder, BuilderSettings, EnumType } from './builder.ts';
import { type AnyCommand, addCommand } from './command.ts';
import { connectionType, firstArg, pageArgs } from './connections.ts';
import { addPlayerEvents } from './player-events.ts';
import { addGameError, DoneResult, resultType } from './results.ts';
import { addScalars } from './scalars.ts';

type Additions = Omit<Builder, keyof PothosSchemaTypes.SchemaBuilder<never>>;

/** A builder with the types that `Builder`'s own methods need. It tells `onEvent` of each event that is added. */
export function createBuilder(
  declared: Builder['declared'],
  refusals: readonly RefusalCode[],
  onEvent: (kind: EventKind) => void,
): Builder {
  const builder = new SchemaBuilder<BuilderSettings>({ defaultFieldNullability: false }) as Builder;
  builder.queryType({ description: 'Reads. Those about the caller need a token; the rest are public.' });
  builder.mutationType({
    description:
      'Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing.',
  });
  builder.subscriptionType({ description: 'Live data, over graphql-ws or server-sent events.' });
  addScalars(builder);

  const addEvent = addPlayerEvents(builder);
  const additions: Additions = {
    declared,
    command: (name, options) => addCommand(builder, name, options as unknown as AnyCommand),
    adminCommand: (name, options) => addAdminCommand(builder, name, options as unknown as AnyAdminCommand),
    event: (kind, description, fields) => {
      onEvent(kind);
      addEvent(kind, description, fields);
    },
    result: (name, description, fields) => resultType(builder, name, description, fields),
    enumOf: <Value extends string>(name: string, description: string, table: Record<Value, string>) => {
      const values = Object.entries<string>(table).map(([value, text]) => [
        value,
        { value, description: text },
      ]);
      return builder.enumType(name, { description, values: Object.fromEntries(values) }) as EnumType<Value>;
    },
    connection: (nodeType) => connectionType(builder, nodeType),
    firstArg: () => firstArg(builder),
    pageArgs: () => pageArgs(builder),
    get DoneResult() {
      return DoneResult(builder);
    },
  };
  Object.defineProperties(builder, Object.getOwnPropertyDescriptors(additions));
  addGameError(builder, refusals);
  return builder;
}
