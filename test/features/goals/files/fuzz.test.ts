import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeJsonExport } from '../../../../src/features/goals/files/json-export.ts';
import { writeSaveFile } from '../../../../src/features/goals/files/save-file.ts';
import { Refusal } from '../../../../src/kernel/refusals.ts';
import { anyGoal, trap } from './arbitraries.ts';
import { read } from './reading.ts';

/** A file is either refused, or gives goals that can be saved and loaded again. */
function expectReadOrRefused(text) {
  let reading;
  try {
    reading = read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(['UNREADABLE_FILE', 'LIMIT_REACHED']).toContain(error.code);
    expect(error.message).not.toMatch(/Line (undefined|null)/);
    return;
  }
  expect(reading.warnings.length).toBeLessThanOrEqual(2001);
  expect(read(writeSaveFile(reading.score ?? 0, reading.goals))).toMatchObject({
    score: reading.score ?? 0,
    goals: reading.goals,
  });
}

test('any jumble of separators, kinds and values is read or refused', () => {
  fc.assert(fc.property(fc.string({ unit: trap, maxLength: 60, size: 'max' }), expectReadOrRefused), {
    seed: 1,
    numRuns: 3000,
  });
});

test('any damage to a good file is read or refused', () => {
  const file = fc
    .tuple(fc.array(anyGoal, { maxLength: 4 }), fc.boolean())
    .map(([goals, asJson]) =>
      asJson ? writeJsonExport({ score: 9, goals, deletedGoalPoints: [] }) : writeSaveFile(9, goals),
    );
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.oneof(trap, fc.constant(''))), { maxLength: 4 });
  const splice = (text, [at, length, insert]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + insert + text.slice(start + length);
  };
  fc.assert(
    fc.property(file, cuts, (text, edits) => expectReadOrRefused(edits.reduce(splice, text))),
    { seed: 2, numRuns: 2000 },
  );
});

test("any other program's JSON is read or refused", () => {
  fc.assert(fc.property(fc.json(), expectReadOrRefused), { seed: 3, numRuns: 500 });
});

// At this size, work that grew with the square of the input would take hours, not the test's seconds.
test('a megabyte of any repeated pattern is read or refused without hanging', { timeout: 120_000 }, () => {
  const heads = ['', 'ChecklistGoal:a,', 'SimpleGoal\n', '{"goals":['];
  const patterns = ['"', ',"', ' ', '1', '1,', 'a', 'a ', '\n', 'a\n', '[', '~|', '"\n', ',000', 'S\n'];
  const random = fc.sample(fc.string({ unit: trap, minLength: 1, maxLength: 4 }), { seed: 4, numRuns: 5 });
  for (const head of heads) {
    for (const pattern of [...patterns, ...random]) {
      expectReadOrRefused(head + pattern.repeat(1_000_000 / Buffer.byteLength(pattern)));
    }
  }
});
