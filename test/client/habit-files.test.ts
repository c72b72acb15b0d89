import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/client/days.ts';
import { prepareImport, UnreadableFile } from '../../src/client/habit-files/index.ts';
import { readGoals } from '../../src/features/goals/files/read.ts';
import { newPlayer, refusal } from '../features/goals/goals-api.ts';
import { onEachStore } from '../support/world.ts';
import {
  daily,
  habiticaHistory,
  habiticaList,
  habiticaUser,
  LOOP,
  may,
  SECRETS,
  task,
  ticked,
  zipOf,
} from './habit-samples.ts';

const NOW = Date.parse('2026-05-07T18:00Z');
const prepare = (file) => prepareImport(Buffer.from(file), { now: NOW, timeZone: 'America/Regina' });

/** As the server then reads it. */
function read(file) {
  const { text, warnings } = prepare(file);
  const { goals, score } = readGoals(text, { now: NOW, maxPoints: 1000 });
  return {
    score,
    goals: goals.map(({ records, ...goal }) => ({ ...goal, days: records.map(({ day }) => day) })),
    warnings: warnings.map(({ message }) => message).join('\n'),
  };
}

describe('Habitica', () => {
  const GOALS = [
    { kind: 'ETERNAL', name: 'Drink water', points: 1, days: may(4, 6) },
    {
      kind: 'ETERNAL',
      name: ' **Feed** the cat 🐈',
      description: 'Not twice',
      points: 10,
      days: may(4, 5, 6),
    },
    { name: 'Row', points: 20, schedule: { weekdays: ['MONDAY', 'THURSDAY', 'SUNDAY'] }, days: may(4) },
    { kind: 'SIMPLE', name: 'Post the parcel', points: 15, done: 1, days: may(5) },
    { kind: 'SIMPLE', name: 'Mend the bell', done: 0, days: [] },
  ];

  test('user data gives its tasks and days, with a tick before the rollover on the day before', () => {
    const { goals, score, warnings } = read(habiticaUser());
    expect({ goals, score }).toMatchObject({ goals: GOALS, score: 67 });
    expect(goals[1].schedule).toBeUndefined();
    expect(warnings.split('\n')).toEqual([
      '"Drink water": Several clicks on one day count as one.',
      '"Drink water": Clicks on the minus are left out.',
      expect.stringMatching(/Feed.*averaged/),
      '"Cake": Rewards are left out.',
    ]);
  });

  test('a task list goes by the zone that it is given, and says so', () => {
    expect(read(habiticaList)).toMatchObject({
      goals: GOALS,
      warnings: expect.stringMatching(/America\/Regina.*rollover/s),
    });
  });

  test("the player's zone says when the clocks changed, if it agrees with the file", () => {
    const history = [{ date: Date.parse('2026-01-10T23:30-05:00'), scoredUp: 1 }];
    const file = Buffer.from(habiticaUser([task('habit', 'A', { history })], { timezoneOffset: 240 }));
    const [own, other] = ['America/New_York', 'UTC'].map((timeZone) =>
      prepareImport(file, { now: NOW, timeZone }),
    );
    expect(own).toEqual({ text: expect.stringContaining('"day":"2026-01-10"'), warnings: [] });
    expect(other.warnings).toMatchObject([{ message: expect.stringContaining('may be a day off') }]);
  });

  test.each([
    '100\nEternalGoal:Rotate <apiToken>,Monthly,10\n',
    JSON.stringify({
      format: 'tallgrass-goals',
      version: 1,
      score: 0,
      goals: [{ kind: 'ETERNAL', name: 'Move my dailys and timezoneOffset', points: 1, records: [] }],
    }),
  ])("a goal's name does not make a file Habitica's: %#", (file) => {
    expect(read(file).goals).toHaveLength(1);
  });

  test('hours before the start of day belong to the day before', () => {
    const file = habiticaUser([daily('Read', { history: [ticked(5, '03:59'), ticked(6, '09:00')] })], {
      dayStart: 4,
    });
    expect(read(file)).toMatchObject({
      goals: [{ days: may(4, 6) }],
      warnings: expect.stringContaining('4:00'),
    });
  });

  test.each([
    [daily('A', { everyX: 3 }), 'due every day'],
    [daily('A', { frequency: 'monthly' }), 'due every day'],
    [daily('A', { frequency: 'weekly', everyX: 2, repeat: { m: true } }), 'due every day'],
    [daily('A', { frequency: 'weekly', repeat: { m: false } }), 'due every day'],
    [daily('A', { history: [{ date: 1_777_900_000, completed: true }] }), 'date cannot be read'],
    [daily('A', { checklist: [{ text: 'Part' }] }), 'Checklists'],
    [task('habit', 'A', { up: false, down: true }), 'only a minus'],
    [task('todo', 'A', { date: '2026-06-01' }), 'Due dates'],
    [task('todo', '🐈'.repeat(201)), 'cut to 200'],
    [task('todo', ' '), 'Unnamed'],
    [task('todo', `${' '.repeat(200)}A`), 'Unnamed'],
    [daily('A', { startDate: '2026-06-01T05:00:00.000Z' }), 'start date'],
    [daily('A', { streak: 30 }), 'streak is longer'],
    [daily('A', { history: [ticked(20, '10:00')] }), 'too far ahead'],
  ])('what has no equal here loads with a warning: %#', (given, warning) => {
    const { goals, warnings } = read(habiticaUser([given]));
    expect([goals.length, goals[0].schedule, warnings]).toEqual([
      1,
      undefined,
      expect.stringContaining(warning),
    ]);
  });

  test('the history CSV gives the names, and says which file has the rest', () => {
    expect(read(habiticaHistory)).toMatchObject({
      goals: [
        { name: 'Wash, then dry', days: [] },
        { name: 'Walk', days: [] },
      ],
      warnings: expect.stringContaining('user data'),
    });
  });

  test('no secret is sent or shown, wherever the file is cut short or damaged', () => {
    const whole = habiticaUser();
    const files = [
      `Here it is: ${whole}`,
      `<user><email>${SECRETS.email}</email><apiToken>${SECRETS.token}</apiToken></user>`,
      ...['\\"', '""', '&quot;', '”', "'"].map((quote) => whole.replaceAll('"', quote)),
    ];
    for (let at = 0; at < whole.length; at++)
      files.push(whole.slice(0, at + 1), `${whole.slice(0, at)}"${whole.slice(at)}`);
    for (const file of files) {
      let shown: string;
      try {
        shown = JSON.stringify(prepare(file));
      } catch (error) {
        expect(error).toBeInstanceOf(UnreadableFile);
        shown = error.message;
      }
      expect(shown).not.toMatch(/nobody@|5ec2e7ed/);
    }
  });

  test('any value in any field of a task gives a file that the server takes', () => {
    const fields = [
      'text',
      'notes',
      'priority',
      'history',
      'repeat',
      'everyX',
      'completed',
      'dateCompleted',
      'checklist',
    ];
    const value = fc.oneof(
      fc.jsonValue(),
      fc.array(fc.record({ date: fc.jsonValue(), completed: fc.jsonValue(), scoredUp: fc.jsonValue() })),
    );
    const property = fc.property(
      fc.constantFrom('habit', 'daily', 'todo'),
      fc.dictionary(fc.constantFrom(...fields), value),
      (type, odd) => {
        expect(read(habiticaUser([task(type, 'A', odd)])).goals).toHaveLength(1);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('Loop', () => {
  const GOALS = [
    {
      name: 'Run, slowly',
      description: 'Did you run? Park or\ntrack',
      schedule: { timesPerWeek: 2 },
      days: may(4, 7),
      skips: may(6),
    },
    { name: '読書', days: may(4, 7), skips: may(5) },
    { name: 'Coffee', archived: true, days: may(5, 6) },
    { name: 'Dust', days: [] },
  ];
  const renamed = (rename) =>
    Object.fromEntries(Object.entries(LOOP).map(([path, text]) => [rename(path), text]));

  test.each([
    ['as exported', LOOP],
    [
      'zipped again on a Mac',
      {
        ...renamed((path) => `2026 Loop/${path}`),
        '__MACOSX/2026 Loop/Habits.csv': 'x',
        '2026 Loop/.DS_Store': 'x',
      },
    ],
    ['zipped again on Windows', renamed((path) => `Loop/${path}`.replaceAll('/', '\\'))],
  ])('its zip, %s, gives schedules, skips, archiving and the days really done', (_, files) => {
    const { goals, warnings } = read(zipOf(files));
    expect(goals).toMatchObject(GOALS);
    expect(warnings).toMatch(/"Run, slowly": Notes.*"読書", "Coffee": Amounts.*"Dust": Its frequency/s);
  });

  test.each([
    'Position,Name,Description,NumRepetitions,Interval,Color\n001,Run,Far,3,7,#111111',
    'Position,Name,Question,Description,NumRepetitions,Interval,Color\n001,Run,,Far,3,7,#111111',
  ])('an older zip is read: %#', (habits) => {
    const zip = zipOf({
      'Habits.csv': habits,
      '001 Run/Checkmarks.csv': '2026-05-07,1\n2026-05-06,2\n2026-05-05,0\n',
    });
    expect(read(zip)).toMatchObject({
      goals: [{ description: 'Far', schedule: { timesPerWeek: 3 }, days: may(6) }],
      warnings: '',
    });
  });

  test('its Checkmarks.csv alone gives the days, and says what it had to assume', () => {
    const { goals, warnings } = read(LOOP['Checkmarks.csv']);
    expect(goals).toMatchObject([
      { name: 'Run, slowly', days: may(7), skips: may(6) },
      { name: '読書', days: may(6, 7), skips: may(5) },
      { name: 'Coffee', days: may(6, 7) },
      { name: 'Dust', days: [] },
    ]);
    expect(warnings).toMatch(/comma.*no schedules.*not its target/s);
  });

  test.each([
    [
      'in version 2.0',
      'Date,"Deep" work,Nap,\n2026-05-07,Entry(timestamp=2026-05-07, value=2),Entry(timestamp=2026-05-07, value=-1),\n',
    ],
    ['with mixed line ends and spaces', 'Date, "Deep" work, Nap\r\n2026-05-07, 2, 0\n2026-05-06, 0, 0\r\n'],
    ['from a spreadsheet', '\uFEFFMy habits;;\r\n;;\r\nDate;"""Deep"" work";Nap\r\n2026-05-07;2;0\r\n;;\r\n'],
  ])('Checkmarks.csv is read as it is %s', (_, file) => {
    expect(read(file).goals).toMatchObject([
      { name: '"Deep" work', days: may(7) },
      { name: 'Nap', days: [] },
    ]);
  });

  test.each([
    ['Date,A,B,C,\n2026-05-07,2,0,\n', '3 names for 2 columns'],
    ['Date,A,\n2026-05-07,0.5200,\n', 'Scores.csv'],
    ['Date,A,\n2026-05-07,0,5200,\n', 'Scores.csv'],
    ['Date,A,\n5/7/2026,2,\n', '"5/7/2026" in place of a day such as 2026-03-01, in row 2'],
    ['Date,A,\n2026-05-07,2,\n2026-05-06,maybe,\n', '"maybe" in place of a checkmark, in row 3'],
    [LOOP['002/Checkmarks.csv'], "one habit's table"],
    ['2026-05-07,2\n2026-05-06,0\n', "one habit's table"],
    [zipOf({ 'notes.txt': 'x' }), 'no Habits.csv'],
    [zipOf({ 'Habits.csv': LOOP['Habits.csv'].split('\n')[0] }), 'no habits'],
    [zipOf({ ...LOOP, 'old/Habits.csv': '' }), 'several exports'],
    [zipOf(LOOP).subarray(0, 700), 'cut short'],
  ])('a file that cannot be read says why: %#', (file, cause) => {
    expect(() => prepare(file)).toThrow(cause);
  });

  test('a zip that unpacks past the limit is refused before the rest of it is looked at, whatever size it states', () => {
    const zip = zipOf({ 'Habits.csv': '0'.repeat(2 ** 25) });
    zip.writeUInt32LE(10, 22);
    // Reading on would find this damage, and blame that.
    zip.fill(0xff, zip.length - 2000);
    expect(() => prepare(zip)).toThrow('more than the 16 MB');
  });
});

test.each([
  '150\nEternalGoal:"""apiToken"": lost",,1\n',
  'Date,Name,Points\n2026-05-07,Run,5\n',
  'PKU tests,eternal,5',
])('any other file is left as it is: %j', (text) => expect(prepare(text)).toEqual({ text, warnings: [] }));

onEachStore("other trackers' files", {}, (world) => {
  test.each(
    [
      [habiticaUser(), "Habitica's user data"],
      [habiticaUser([task('todo', 'A', { notes: 'x'.repeat(2 ** 21) })]), "Habitica's user data"],
      [habiticaList, "Habitica's task list"],
      [habiticaHistory, "Habitica's history CSV"],
      [zipOf(LOOP).toString(), 'Loop Habit Tracker'],
      [LOOP['Habits.csv'], 'Loop Habit Tracker'],
      [LOOP['Checkmarks.csv'], 'Loop Habit Tracker'],
      [LOOP['002/Checkmarks.csv'], 'Loop Habit Tracker'],
    ].map(([text, what]) => [what, text]),
  )('importGoals knows %s, and says where to take it', async (what, text) => {
    const refused = await (await newPlayer(world)).tryImport(text);
    expect(refused).toEqual(refusal('UNREADABLE_FILE', 'text', what));
    expect(refused.message).toContain('tallgrass goals import');
    expect(refused.message).not.toMatch(/nobody@|5ec2e7ed/);
  });

  test('five years of 30 daily habits load', { timeout: 120_000 }, async () => {
    world.setTime(NOW);
    const positions = Array.from({ length: 30 }, (_, index) => String(index + 1).padStart(3, '0'));
    const marks = Array.from(
      { length: 1826 },
      (_, back) => `${addDays('2026-05-07', -back)},${back === 9 ? 3 : 2}`,
    ).join('\n');
    const zip = zipOf({
      'Habits.csv': [
        'Position,Name,Description,NumRepetitions,Interval,Color',
        ...positions.map((n) => `${n},Habit ${n},,1,1,#111111`),
      ].join('\n'),
      ...Object.fromEntries(positions.map((n) => [`${n} Habit ${n}/Checkmarks.csv`, marks])),
    });
    const player = await newPlayer(world);
    expect((await player.import(prepare(zip).text)).goals[29]).toMatchObject({
      recordCount: 1825,
      skipCount: 1,
    });
    expect((await player.habits()).nodes.map(({ streak }) => streak.current)).toEqual(Array(30).fill(1825));
  });
});
