import { readGoals } from '../../../../src/features/goals/files/read.ts';

const options = { maxPoints: 1_000_000, now: Date.parse('2030-01-01T00:00:00Z') };

export const read = (text, checklistOrder?) => readGoals(text, { ...options, checklistOrder });

export const simple = (name, description, points, isComplete = false) => ({
  kind: 'SIMPLE',
  name,
  description,
  points,
  bonus: 0,
  target: 1,
  done: Number(isComplete),
  records: [],
});

export const eternal = (name, description, points) => ({
  ...simple(name, description, points),
  kind: 'ETERNAL',
  target: null,
});

export const checklist = (name, description, points, bonus, target, done) => ({
  ...simple(name, description, points),
  kind: 'CHECKLIST',
  bonus,
  target,
  done,
});
