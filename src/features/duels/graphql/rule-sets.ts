import {
  type Builder,
  defineType,
  type EnumType,
  type RequiredArg,
  type SharedType,
} from '../../../kit/index.ts';
import type { Condition } from '../field.ts';
import type { RuleSetName } from '../rule-sets.ts';

export const DuelRulesType: SharedType<EnumType<RuleSetName>> = defineType((builder) =>
  builder.enumOf('DuelRules', 'Which rules a duel is played by.', {
    CLASSIC: 'Attacks and Healing Light, with no luck.',
    TACTICAL: 'Each class has a skill of its own, blows grow with every turn, and one in five is critical.',
  }),
);

export const ConditionType: SharedType<EnumType<Condition>> = defineType((builder) =>
  builder.enumOf('Condition', 'What a fighter suffers from in a tactical duel.', {
    DAZED: 'Its next move has half the power.',
    MARKED: 'The next blow on it has twice the power.',
  }),
);

export const FURY: string =
  'In a tactical duel that has begun, the percentage by which the power of the next move is multiplied.';

export function rulesFilter(builder: Builder): { rules: RequiredArg<RuleSetName[]> } {
  return builder.args((t) => ({
    rules: t.field({
      type: [DuelRulesType(builder)],
      required: true,
      defaultValue: ['CLASSIC'],
      description: 'Only duels of these rules.',
    }),
  }));
}
