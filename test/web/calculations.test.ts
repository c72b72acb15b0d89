import { expect, test } from 'vitest';
import { dayIn, daysUpTo } from '../../src/client/days.ts';
import { percent } from '../../src/client/numbers.ts';
import { inSlices } from '../../src/web/dashboard/activity.ts';
import { readFile } from '../../src/web/goals/files.ts';
import { standingOn } from '../../src/web/goals/standing.ts';
import { wayBetween } from '../../src/web/play/paths.ts';

const readText = async (file) => (await readFile(file, { now: 0, timeZone: 'UTC' })).text;

const TEXT = '150\nMeta:Café €';

test.for([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
] as const)('a file in %s is read', async ([, bytes]) => {
  expect(await readText(new Blob([bytes]))).toBe(TEXT);
});

test('a file that no import could take is refused before it is read', async () => {
  await expect(readText(new Blob([new Uint8Array(33 * 1024 * 1024)]))).rejects.toThrow('16 MB');
});

test("the calendar runs from a Monday to the player's today, across a change of the clocks", () => {
  const today = dayIn('Pacific/Auckland', Date.parse('2026-04-06T13:00Z'));
  const days = daysUpTo(today, 2);
  expect([days[0], days.at(-1), days.length]).toEqual(['2026-03-30', '2026-04-07', 9]);
});

test('a way goes round trees, and there is none into them', () => {
  const rows = ['.#.', '...'];
  expect(wayBetween(rows, { x: 0, y: 0 }, { x: 2, y: 0 })).toEqual(['DOWN', 'RIGHT', 'RIGHT', 'UP']);
  expect(wayBetween(rows, { x: 0, y: 0 }, { x: 1, y: 0 })).toEqual([]);
});

test('only a certain catch reads 100%', () => {
  expect([0, 0.41, 0.997, 1].map(percent)).toEqual(['0%', '41%', '99%', '100%']);
});

test('activity is shown in the finest slices that hold it, with a duel counted once', () => {
  const moments = [
    { at: 1000, kind: 'ENCOUNTER' },
    { at: 9000, kind: 'ENCOUNTER' },
    { at: 95_000, kind: 'DUEL_STARTED' },
    { at: 99_000, kind: 'DUEL_ENDED' },
  ] as const;
  const { bars, seconds } = inSlices(moments, 99_000);
  expect([seconds, bars.length, bars[0].values, bars[9].values]).toEqual([
    10,
    10,
    { encounters: 2 },
    { duels: 1 },
  ]);
  expect(inSlices(moments, 7 * 24 * 3_600_000).bars.map(({ values }) => values)).toEqual(Array(40).fill({}));
});

test.for([
  ['2026-06-03', { isPlanned: true, isDone: true, weekTotal: 2 }],
  ['2026-06-04', { isPlanned: false, isDone: false, weekTotal: 2 }],
  ['2026-06-08', { isPlanned: true, isDone: false, weekTotal: 0 }],
] as const)('a week that was filled on 3 June is known offline on %s', ([day, standing]) => {
  const today = { day: '2026-06-03', isDue: false, isDone: true, isSkipped: false, weekTotal: 2 };
  expect(standingOn(day, { schedule: { timesPerWeek: 2 }, today })).toMatchObject(standing);
});
