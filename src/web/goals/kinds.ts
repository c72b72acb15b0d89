import type { GoalKind } from '../../client/index.ts';

export const kinds: Record<GoalKind, string> = {
  SIMPLE: 'Simple',
  ETERNAL: 'Eternal',
  CHECKLIST: 'Checklist',
};
