import { botMove as classicBot } from './classic/bot.ts';
import * as classic from './classic/combat.ts';
import { pass, type RuleSet } from './field.ts';
import { botMove as tacticalBot } from './tactical/bot.ts';
import { describeMove, makeMove } from './tactical/combat.ts';
import { after, begin, legalMoves } from './tactical/moves.ts';

export type RuleSetName = 'CLASSIC' | 'TACTICAL';

export const ruleSets: Readonly<Record<RuleSetName, RuleSet>> = {
  CLASSIC: {
    begin: (field) => field,
    legalMoves: classic.legalMoves,
    describeMove: classic.describeMove,
    makeMove: classic.makeMove,
    pass,
    botMove: classicBot,
  },
  TACTICAL: { begin, legalMoves, describeMove, makeMove, pass: after, botMove: tacticalBot },
};

/** A classic duel is stored without its rules, as the first release stored it. */
export function rulesOf({ rules = 'CLASSIC' }: { rules?: RuleSetName }): RuleSetName {
  return rules;
}
