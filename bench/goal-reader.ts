// The CPU time of reading a goal file at a quarter of its size limit and at the limit. Linear work gives 4.
import { readGoals } from '../src/features/goals/files/read.ts';
import { DEFAULT_MAX_POINTS } from '../src/features/goals/rules.ts';
import { Refusal } from '../src/kernel/refusals.ts';

const RUNS = 15;

const files = {
  'long goals': ['', `ChecklistGoal|Row|${'word '.repeat(195)}|20|300|8|3\n`],
  'short lines': ['', 'a\n'],
  'one line of fields': ['SimpleGoal:', '1,'],
  'quotes that never close': ['SimpleGoal:', ',"'],
  'one word': ['SimpleGoal:', 'a'],
  'numbers and spaces': ['', `${'1 '.repeat(90)}\n`],
  'nested JSON': ['{"goals":', '['],
};

function leastMs(text: string): number {
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    try {
      readGoals(text, { maxPoints: DEFAULT_MAX_POINTS, now: Date.now() });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

const rows = Object.entries(files).map(([file, [head, unit]]) => {
  const [large, small] = [1_000_000, 250_000].map((bytes) =>
    leastMs(head + unit.repeat(bytes / unit.length)),
  );
  return {
    file,
    '250 KB, ms': Math.round(small),
    '1 MB, ms': Math.round(large),
    ratio: Number((large / small).toFixed(1)),
  };
});
console.table(rows);
