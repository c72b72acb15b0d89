import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const missingAbility: RefusalCode = defineRefusal('MISSING_ABILITY', 'That class cannot do that.');
export const notEnoughMana: RefusalCode = defineRefusal(
  'NOT_ENOUGH_MANA',
  'The spell costs more mana than the caster has.',
);
