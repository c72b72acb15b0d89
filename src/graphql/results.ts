import type { ObjectFieldsShape } from '@pothos/core';
import type { Context } from '../core/context.ts';
import { notesOf } from '../core/operation-notes.ts';
import { engineOf } from '../engine/engine.ts';
import type { View } from '../engine/game.ts';
import { Refusal, type RefusalCode } from '../kernel/refusals.ts';
import {
  type Builder,
  defineType,
  type ObjectType,
  type Refused,
  type ResultType,
  type SharedType,
  type Types,
} from './builder.ts';

const GameError = defineType((builder) => builder.objectRef<Refused>('GameError'));

export function addGameError(builder: Builder, codes: readonly RefusalCode[]): void {
  const values = Object.fromEntries(codes.map(({ name, description }) => [name, description]));
  const GameErrorCode = builder.enumOf('GameErrorCode', 'Why the rules refused a command.', values);
  builder.objectType(GameError(builder), {
    description: 'A refusal by the rules. Nothing has changed: no state, no event, no random draw.',
    fields: (t) => ({
      code: t.expose('code', { type: GameErrorCode, description: 'The reason, for programs.' }),
      message: t.exposeString('message', { description: 'The reason, for people.' }),
      field: t.exposeString('field', { nullable: true, description: 'The argument at fault, if one is.' }),
    }),
  });
}

export function resultType<Success extends object>(
  builder: Builder,
  name: string,
  description: string,
  fields: ObjectFieldsShape<Types, Success>,
): ResultType<Success> {
  const success = builder.objectRef<Success>(`${name}Success`);
  builder.objectType(success as ObjectType<unknown>, {
    description,
    fields: fields as ObjectFieldsShape<Types, unknown>,
  });
  return builder.unionType(`${name}Result`, {
    description: `A \`${name}Success\`, or the reason why not.`,
    types: [success, GameError(builder)],
    resolveType: (result) => ('refused' in result && result.refused === true ? 'GameError' : success.name),
  }) as ResultType<Success>;
}

/** Turns a refusal into data, and leaves every other error an error. */
export function asRefused(context: Context, mutation: string, error: unknown): Refused {
  if (!(error instanceof Refusal)) throw error;
  const { code, message, field } = error;
  if (!engineOf(context.game).registry.has('refusal code', code))
    throw new Error(
      `No feature of this server declares the refusal code "${code}". List it in \`refusals\`.`,
    );
  const notes = notesOf(context);
  notes.refusals = [...(notes.refusals ?? []), { mutation, code }];
  return { refused: true, code, message, field };
}

export const PlayerResult: SharedType<ResultType<{ player: View }>> = defineType((builder) =>
  builder.result<{ player: View }>('Player', 'The player has changed.', (t) => ({
    player: t.expose('player', { type: 'Player', description: 'The caller, after the change.' }),
  })),
);

export const DoneResult: SharedType<ResultType<{ id: string }>> = defineType((builder) =>
  builder.result<{ id: string }>('Done', 'It is done, and there is no more to show.', (t) => ({
    id: t.exposeID('id', { description: 'Of what was changed or removed, to evict it from a cache.' }),
  })),
);
