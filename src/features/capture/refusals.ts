import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const blocked: RefusalCode = defineRefusal(
  'BLOCKED',
  'The tile is blocked or off the map, or a journey would start away from the camp.',
);
export const locked: RefusalCode = defineRefusal('LOCKED', 'It needs more species owned, or a higher level.');
export const inBattle: RefusalCode = defineRefusal('IN_BATTLE', 'Not during a wild battle.');
export const notInBattle: RefusalCode = defineRefusal('NOT_IN_BATTLE', 'Only during a wild battle.');
export const noSuchBall: RefusalCode = defineRefusal('NO_SUCH_BALL', 'The bag has no ball of that kind.');
export const bagFull: RefusalCode = defineRefusal('BAG_FULL', 'The bag has no room for that many balls.');
