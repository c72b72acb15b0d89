// Invented files in the layouts of Habitica and Loop Habit Tracker.
import { strToU8, zipSync } from 'fflate';

export const SECRETS = { token: '5ec2e7ed-0000-4000-8000-000000000000', email: 'nobody@example.invalid' };

/** A time in May 2026 on the player's clock, which is six hours behind UTC. */
const at = (day, time) => Date.parse(`2026-05-${String(day).padStart(2, '0')}T${time}-06:00`);
export const may = (...days) => days.map((day) => `2026-05-${String(day).padStart(2, '0')}`);

export const task = (type, text, more = {}) => ({
  type,
  text,
  notes: '',
  priority: 1,
  value: 0,
  tags: [],
  ...more,
});
export const daily = (text, more = {}) =>
  task('daily', text, { frequency: 'daily', everyX: 1, history: [], ...more });
export const ticked = (day, time) => ({ date: at(day, time), value: 1, isDue: true, completed: true });

const TASKS = [
  task('habit', 'Drink water', {
    priority: 0.1,
    up: true,
    history: [
      { date: at(4, '22:00'), scoredUp: 3, scoredDown: 0 },
      { date: at(5, '10:00'), scoredUp: 0, scoredDown: 1 },
      { date: new Date(at(6, '10:00')).toISOString(), scoredUp: 1, scoredDown: 0 },
    ],
  }),
  daily(' **Feed** the cat 🐈', {
    notes: 'Not twice',
    repeat: { f: true },
    history: [
      { date: at(1, '08:00'), value: 2.5 },
      ticked(4, '23:30'),
      ticked(6, '07:59'),
      ticked(6, '08:01'),
    ],
  }),
  daily('Row', {
    priority: 2,
    frequency: 'weekly',
    repeat: { m: true, t: false, w: false, th: true, f: false, s: false, su: true },
    history: [ticked(4, '12:00'), { date: at(6, '08:00'), isDue: false, completed: false }],
  }),
  task('todo', 'Post the parcel', {
    priority: 1.5,
    completed: true,
    dateCompleted: new Date(at(5, '20:00')).toISOString(),
  }),
  task('todo', 'Mend the bell', { completed: false }),
  task('reward', 'Cake'),
];

export function habiticaUser(tasks = TASKS, preferences = {}) {
  const ofType = (type) => tasks.filter((each) => each.type === type);
  return JSON.stringify({
    auth: { local: { username: 'nobody', email: SECRETS.email } },
    history: {
      exp: [4, 5, 6].map((day) => ({ date: new Date(at(day, '08:00')).toISOString(), value: day })),
    },
    preferences: { timezoneOffset: 360, dayStart: 0, ...preferences },
    apiToken: SECRETS.token,
    tasks: {
      habits: ofType('habit'),
      dailys: ofType('daily'),
      todos: ofType('todo'),
      rewards: ofType('reward'),
    },
  });
}

export const habiticaList = JSON.stringify({ success: true, data: TASKS });

export const habiticaHistory = `Task Name,Task ID,Task Type,Date,Value
"Wash, then dry",a1,daily,2026-05-04 10:00:00,1
"Wash, then dry",a1,daily,2026-05-05 10:00:00,0.2
Walk,a2,habit,2026-05-04 11:00:00,1
`;

export const LOOP = {
  'Habits.csv': `Position,Name,Type,Question,Description,FrequencyNumerator,FrequencyDenominator,Color,Unit,Target Type,Target Value,Archived?
001,"Run, slowly",YES_NO,Did you run?,"Park or
track",2,7,#111111,,,,false
002,読書,NUMERICAL,,,1,1,#222222,pages,AT_LEAST,2.5,false
003,Coffee,NUMERICAL,,,1,1,#333333,cups,AT_MOST,1.0,true
004,Dust,YES_NO,,,1,10,#444444,,,,false
`,
  '001 Run slowly/Checkmarks.csv':
    'Date,Value,Notes\n2026-05-08,YES_AUTO,\n2026-05-07,YES_MANUAL,"Wet,\nand cold"\n2026-05-06,SKIP,\n2026-05-05,NO,\n2026-05-04,YES_MANUAL,\n',
  '001 Run slowly/Scores.csv': 'Date,Score\n2026-05-07,0.1200\n',
  '002/Checkmarks.csv':
    'Date,Value,Notes\n2026-05-07,2500,\n2026-05-06,2499,\n2026-05-05,SKIP,\n2026-05-04,9000,\n',
  '003 Coffee/Checkmarks.csv':
    'Date,Value,Notes\n2026-05-07,2000,\n2026-05-06,1000,\n2026-05-05,NO,\n2026-05-04,UNKNOWN,\n',
  '004 Dust/Checkmarks.csv': '',
  'Checkmarks.csv': `Date,Run, slowly,読書,Coffee,Dust,
2026-05-07,YES_MANUAL,2500,2000,UNKNOWN,
2026-05-06,SKIP,2499,1000,UNKNOWN,
2026-05-05,YES_AUTO,SKIP,NO,UNKNOWN,
`,
};

export const zipOf = (files: Record<string, string>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );
