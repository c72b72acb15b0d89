import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const notEnoughCandy: RefusalCode = defineRefusal(
  'NOT_ENOUGH_CANDY',
  'That takes more candy than the player has.',
);
