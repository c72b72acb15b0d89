import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const duelNotOpen: RefusalCode = defineRefusal(
  'DUEL_NOT_OPEN',
  'The duel is not in a state that allows this.',
);
