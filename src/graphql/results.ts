import type { ArgumentRef, ObjectFieldsShape, UnionRef } from '@pothos/core';
import { Refusal, type RefusalCode } from '../kernel/errors.ts';
import { builder, enumType, type ObjectType, type Types } from './builder.ts';

const GameErrorCode = enumType<RefusalCode>('GameErrorCode', 'Why the rules refused a command.', {
  INVALID_INPUT: 'An argument is out of range, blank, too long or makes no sense here.',
  NOT_FOUND: "An id names nothing, or something that is not the caller's.",
  LIMIT_REACHED: 'The player already has as many of these as the game allows.',
  IDEMPOTENCY_KEY_REUSED: 'The key was used before, for a different request.',
  USERNAME_TAKEN: 'Another player has that username.',
  WRONG_CREDENTIALS: 'The username or the password is wrong.',
  BLOCKED: 'The tile is blocked or off the map.',
  IN_BATTLE: 'Not during a wild battle.',
  NOT_IN_BATTLE: 'Only during a wild battle.',
  NO_SUCH_BALL: 'The bag has no ball of that kind.',
  BAG_FULL: 'The bag has no room for that many balls.',
  NOT_ENOUGH_COINS: 'The price is more than the player has.',
  DEFEATED: 'The one who would act has no health left.',
  MISSING_ABILITY: 'That class cannot do that.',
  NOT_ENOUGH_MANA: 'The spell costs more mana than the caster has.',
  NOT_YOUR_TURN: 'The other side is to play.',
  STALE_TURN: 'The duel is no longer at `expectedTurn`.',
  DUEL_NOT_OPEN: 'The duel is not in a state that allows this.',
  GOAL_COMPLETE: 'A complete goal takes no more records.',
  ALREADY_UNDONE: 'The record was undone before.',
  UNREADABLE_FILE: 'The text holds nothing that can be imported.',
});

/** A refusal as plain data: GraphQL would take a returned Error for a thrown one. */
export interface Refused {
  refused: true;
  code: RefusalCode;
  message: string;
  field: string | undefined;
}

const GameError = builder.objectRef<Refused>('GameError').implement({
  description: 'A refusal by the rules. Nothing has changed: no state, no event, no random draw.',
  fields: (t) => ({
    code: t.expose('code', { type: GameErrorCode, description: 'The reason, for programs.' }),
    message: t.exposeString('message', { description: 'The reason, for people.' }),
    field: t.exposeString('field', { nullable: true, description: 'The argument at fault, if one is.' }),
  }),
});

export type ResultType<Success> = UnionRef<Types, Success | Refused>;

/** Makes `NameSuccess`, and `union NameResult = NameSuccess | GameError`. */
export function resultType<Success extends object>(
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
    types: [success, GameError],
    resolveType: (result) => ('refused' in result ? 'GameError' : success.name),
  }) as ResultType<Success>;
}

function asData(error: unknown): Refused {
  if (!(error instanceof Refusal)) throw error;
  return { refused: true, code: error.code, message: error.message, field: error.field };
}

/** Turns a refusal into data, and leaves every other error an error. */
export function orRefusal<T>(result: Promise<T>): Promise<T | Refused> {
  return result.catch(asData);
}

export const DoneResult: ResultType<{ id: string }> = resultType('Done', 'Something is gone.', (t) => ({
  id: t.exposeID('id', { description: 'The id that it had, to evict it from a cache.' }),
}));

export type OptionalArg<T> = ArgumentRef<Types, T | null | undefined>;

export function idempotencyKeyArg(lasts: string = 'for 24 hours'): { idempotencyKey: OptionalArg<string> } {
  const description = `Makes the request safe to repeat: ${lasts}, the same key and arguments give the first outcome without acting again. Any unique text of up to 256 characters, such as a UUID.`;
  return builder.args((t) => ({ idempotencyKey: t.string({ description }) }));
}
