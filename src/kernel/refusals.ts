import { type Declaration, declare, GRAPHQL_NAME } from './declaration.ts';

/** The rules say no. Throwing one abandons the command, and the client gets it as a `GameError`. */
export class Refusal extends Error {
  /** A value of `GameErrorCode`. */
  readonly code: string;
  /** The argument at fault, if one is. */
  readonly field: string | undefined;

  /** Call a `RefusalCode` instead. */
  constructor(code: RefusalCode, message: string, field?: string) {
    super(message);
    this.code = code.name;
    this.field = field;
  }
}

/** A refusal that is returned where it should be thrown compiles, and must not let the commit through. */
export function unlessRefused<T>(outcome: T): T {
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** A value of `GameErrorCode`. Call it for a refusal to throw, whose message tells the player what to do next. */
export interface RefusalCode extends Declaration<'refusal code'> {
  (message: string, field?: string): Refusal;
  readonly description: string;
}

/** Makes a refusal code, such as `ALREADY_CLAIMED`. List it in the feature's `refusals`. */
export function defineRefusal(code: string, description: string): RefusalCode {
  const make = (message: string, field?: string): Refusal => new Refusal(declared, message, field);
  const declared = declare<RefusalCode>(
    'refusal code',
    code,
    Object.assign(make, { description }),
    GRAPHQL_NAME,
  );
  return declared;
}

/** The refusals that every server has, for any feature to throw. */
export const refuse: {
  readonly invalidInput: RefusalCode;
  readonly notFound: RefusalCode;
  readonly limitReached: RefusalCode;
  readonly notEnoughCoins: RefusalCode;
  readonly defeated: RefusalCode;
  readonly notYourTurn: RefusalCode;
  readonly staleTurn: RefusalCode;
} = {
  invalidInput: defineRefusal(
    'INVALID_INPUT',
    'An argument is out of range, blank, too long or makes no sense here.',
  ),
  notFound: defineRefusal('NOT_FOUND', "An id names nothing, or something that is not the caller's."),
  limitReached: defineRefusal('LIMIT_REACHED', 'The player already has as many of these as the game allows.'),
  notEnoughCoins: defineRefusal('NOT_ENOUGH_COINS', 'The price is more than the player has.'),
  defeated: defineRefusal('DEFEATED', 'The one who would act has no health left.'),
  notYourTurn: defineRefusal('NOT_YOUR_TURN', 'The other side is to play.'),
  staleTurn: defineRefusal(
    'STALE_TURN',
    'The battle is no longer at `expectedTurn`, or is not the one that `battleId` names.',
  ),
};
