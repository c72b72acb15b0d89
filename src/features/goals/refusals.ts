import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const goalComplete: RefusalCode = defineRefusal(
  'GOAL_COMPLETE',
  'A complete goal takes no more records.',
);
export const goalArchived: RefusalCode = defineRefusal('GOAL_ARCHIVED', 'An archived goal takes no records.');
export const alreadyUndone: RefusalCode = defineRefusal('ALREADY_UNDONE', 'The record was undone before.');
export const unreadableFile: RefusalCode = defineRefusal(
  'UNREADABLE_FILE',
  'The text holds nothing that can be imported.',
);
