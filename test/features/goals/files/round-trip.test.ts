import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeHistoryCsv } from '../../../../src/features/goals/files/history-csv.ts';
import { writeJsonExport } from '../../../../src/features/goals/files/json-export.ts';
import { saveFileBytes, writeSaveFile } from '../../../../src/features/goals/files/save-file.ts';
import { anyGoal } from './arbitraries.ts';
import { checklist, eternal, read, simple } from './reading.ts';

const anyGame = fc.record({
  score: fc.oneof(fc.nat(5), fc.maxSafeInteger()),
  goals: fc.array(anyGoal, { maxLength: 4 }),
});
const seeded = { seed: 4, numRuns: 3000 };

const record = (day, points, more = {}) => ({
  occurredAt: Date.parse(`${day}T09:00:00Z`),
  day,
  points,
  bonus: 0,
  undone: false,
  imported: true,
  ...more,
});

describe('the save file', () => {
  test('quotes as CSV does, and labels numbers that would be misread', () => {
    const goals = [
      simple('Say "hello"', 'Twice, aloud', 5, true),
      eternal("Don't rush", '', 0),
      checklist('Row', 'Two\nlines', 20, 5, 30, 2),
    ];
    expect(writeSaveFile(7, goals)).toBe(`7
SimpleGoal:"Say ""hello""","Twice, aloud",5,True
EternalGoal:Don't rush,,0
ChecklistGoal:Row,"Two
lines",20,bonus=5,target=30,done=2
`);
  });

  test('restores any goals exactly, whatever their text, within the bytes set aside for them', () => {
    fc.assert(
      fc.property(anyGame, ({ score, goals }) => {
        const file = writeSaveFile(score, goals);
        const { warnings, ...reading } = read(file);
        expect(reading).toEqual({ score, goals, deletedGoalPoints: [] });
        expect(warnings.filter(({ message }) => !message.includes('number of goals'))).toEqual([]);
        const allowed = goals.reduce((bytes, goal) => bytes + saveFileBytes(goal), 20);
        expect(Buffer.byteLength(file)).toBeLessThanOrEqual(allowed);
      }),
      seeded,
    );
  });
});

describe('the JSON export', () => {
  const history = [
    record('2024-05-01', 20),
    record('2024-05-02', 20, { undone: true }),
    record('2024-05-03', 70, { bonus: 50 }),
  ];
  const game = {
    score: 2 ** 40,
    goals: [{ ...checklist('Row', '', 20, 50, 2, 2), records: history }],
    deletedGoalPoints: [['2024-04-01', 9]],
  };

  test('restores any goals exactly, whatever their text', () => {
    fc.assert(
      fc.property(anyGame, ({ score, goals }) => {
        const saved = { score, goals, deletedGoalPoints: [] };
        expect(read(writeJsonExport(saved))).toEqual({ ...saved, warnings: [] });
      }),
      { ...seeded, numRuns: 300 },
    );
  });

  test('restores the history', () => {
    expect(read(writeJsonExport(game))).toEqual({ ...game, warnings: [] });
  });

  test.each([
    [/"version":1/g, '"version":"1"'],
    [/"version":1/g, '"version":"1.0"'],
    [/:(\d+|true)(?=[,}])/g, ':"$1"'],
    [/CHECKLIST/g, 'Checklist'],
    [/"description":""/g, '"description":null'],
    [/T09/g, ' 09'],
    [/T09:00:00.000Z/g, ' 09:00:00+00:00'],
    [/T09:00:00.000Z/g, ' 11:00:00.000000+02'],
    [/T09:00:00.000Z/g, ' 03:30:00 -0530'],
    [/T09:00:00.000Z/g, ' 09:00 UTC'],
  ])('reads the same when %s becomes %s', (from, to) => {
    expect(writeJsonExport(game)).toMatch(from);
    expect(read(writeJsonExport(game).replace(from, to))).toEqual({ ...game, warnings: [] });
  });

  test('takes times without a zone as UTC wherever the server is, and says so once', () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(read(writeJsonExport(game).replaceAll('T09:00:00.000Z', ' 09:00:00'))).toEqual({
      ...game,
      warnings: [{ line: null, message: expect.stringContaining('read as UTC') }],
    });
  });

  test.each([
    ['"version":1', '"version":3', 'version 3'],
    ['"version":1', '"version":"3"', 'version 3'],
    ['"version":1', '"version":true', 'no number for its version'],
    ['"name":"Row",', '', 'goals[0]. name is missing.'],
    ['"done":2', '"done":""', 'goals[0]. done must be a whole number from 0 to 2,147,483,647.'],
    ['"done":2', '"done":-1', 'goals[0]. done must be a whole number from 0'],
    ['"done":2', '"done":1.5', 'goals[0]. done must be a whole number from 0'],
    ['"undone":true', '"undone":"no"', 'records[1]. undone must be true or false.'],
    ['"goals":[', '"goals":[7,', 'goals[0]. It must be an object in { }.'],
    ['2024-05-03T', '03/05/2024 ', 'records[2]. occurredAt must be a time such as 2025-03-01T07:00:00Z.'],
    ['2024-05-03T', '2024-02-30 ', 'records[2]. occurredAt must be a time'],
    ['"day":"2024-05-01"', '"day":"1 May"', 'records[0]. day must be a day such as 2025-03-01.'],
    ['"kind":"CHECKLIST"', '"kind":"HABIT"', 'goals[0]. kind'],
    ['"target":2', '"target":0', 'goals[0]. The target'],
    ['"done":2', '"done":3', 'More is done'],
    ['"target":2', '"target":3', 'complete checklist'],
    [',"undone":true', '', 'more records'],
    ['"points":70', '"points":40', 'records[2]. Its points include its bonus'],
    ['"day":"2024-05-01"', '"day":"2024-06-01"', 'records[0]. Its day'],
    ['2024-05-03T', '2094-05-03T', 'minutes ahead'],
  ])('is refused whole when %s becomes %j', (from, to, cause) => {
    expect(() => read(writeJsonExport(game).replace(from, to))).toThrow(
      expect.objectContaining({ code: 'UNREADABLE_FILE', message: expect.stringContaining(cause) }),
    );
  });
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =A1', "' =A1"],
  ['=A1,"x"', `"'=A1,""x"""`],
  ['a;=A1', '"a;=A1"'],
])('the CSV history keeps the name %j as text', (name, cell) => {
  const [, row] = writeHistoryCsv([{ ...eternal(name, '', 5), records: [record('2024-05-01', 5)] }]).split(
    '\r\n',
  );
  expect(row).toBe(`2024-05-01,2024-05-01T09:00:00.000Z,${cell},ETERNAL,5,0,false`);
});
