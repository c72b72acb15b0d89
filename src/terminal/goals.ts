import { asGoalFile, formatNamedBy } from '../client/goal-files.ts';
import {
  CreateGoalDocument,
  type CreateGoalInput,
  ExportGoalsDocument,
  type GoalFieldsFragment,
  GoalsDocument,
  ImportGoalsDocument,
  RecordEventDocument,
  unwrap,
} from '../client/index.ts';
import { plural } from '../client/numbers.ts';
import { habitFacts } from '../client/schedules.ts';
import { allPages, BACK, browse, type Game, menu, pickGoal } from './game.ts';
import { habitsMenu, today } from './habits.ts';
import { choice } from './screen.ts';

const DEFAULT_FILE = 'goals.txt';

function readGoals({ client }: Game): Promise<GoalFieldsFragment[]> {
  return allPages(
    async (page) => (await client.request(GoalsDocument, { ...page, archived: false })).me.goals,
  );
}

function numbered(goals: GoalFieldsFragment[]): string[] {
  if (goals.length === 0) return ['You have no goals yet.'];
  return goals.map(({ details }, index) => `${index + 1}. ${details}`);
}

async function create({ client, screen }: Game): Promise<void> {
  screen.show('New goal', [
    'A simple goal is done once, an eternal one is never finished,',
    'and a checklist pays a bonus after a set number of times.',
  ]);
  const kind = await screen.choose<CreateGoalInput['kind'] | undefined>([
    choice('s', 'simple', 'SIMPLE'),
    choice('e', 'eternal', 'ETERNAL'),
    choice('c', 'checklist', 'CHECKLIST'),
    BACK,
  ]);
  const name = kind && (await screen.ask('Name'));
  if (!kind || !name) return;
  const description = await screen.ask('Description');
  const points = await screen.askNumber('Points');
  if (points === undefined) return;
  const input: CreateGoalInput = { kind, name, description, points };
  if (kind === 'CHECKLIST') {
    input.target = await screen.askNumber('How many times');
    if (input.target === undefined) return;
    input.bonus = (await screen.askNumber('Bonus')) ?? 0;
  }
  const { goal } = unwrap((await client.request(CreateGoalDocument, { input })).createGoal);
  screen.note(
    `Created: ${goal.details}`,
    ...(kind === 'SIMPLE' ? [] : ['It is due every day. Give it a schedule under habits.']),
  );
}

async function record(game: Game): Promise<void> {
  const { client, screen } = game;
  const goals = await readGoals(game);
  if (goals.length === 0) return screen.note(...numbered(goals));
  const goalId = (await pickGoal(game, 'Record an event', goals, ({ details }) => details))?.id;
  if (!goalId) return;
  const { record: paid, goal } = unwrap((await client.request(RecordEventDocument, { goalId })).recordEvent);
  const bonus = paid.bonus > 0 ? `, with a bonus of ${paid.bonus}` : '';
  screen.note(`You earned ${paid.points} points${bonus}.`, goal.details);
}

async function askFile({ screen }: Game): Promise<string> {
  return (await screen.ask(`File (${DEFAULT_FILE})`)) || DEFAULT_FILE;
}

async function save(game: Game): Promise<void> {
  const { client, screen, files } = game;
  const path = await askFile(game);
  if (files.exists(path) && !(await screen.confirm(`${path} exists. Overwrite it?`))) return;
  const format = formatNamedBy(path);
  const { me } = await client.request(ExportGoalsDocument, { format });
  await files.write(path, asGoalFile(format, me.exportGoals)).then(
    () => screen.note(`Saved to ${path}.`),
    (error: Error) => screen.note(error.message),
  );
}

async function load(game: Game): Promise<void> {
  const { client, screen, files } = game;
  const path = await askFile(game);
  const file = await files.read(path).catch((error: Error) => screen.note(error.message));
  if (!file) return;
  const { text } = file;
  const preview = unwrap((await client.request(ImportGoalsDocument, { text, dryRun: true })).importGoals);
  const count = plural(preview.goals.length, 'goal');
  await screen.list(`${path} holds ${count} and a score of ${preview.fileScore ?? 0}`, [
    ...[...file.warnings, ...preview.warnings].map(
      ({ line, message }) => `Warning${line ? `, line ${line}` : ''}: ${message}`,
    ),
    ...preview.goals.map((goal) =>
      [`${goal.name}: ${goal.kind.toLowerCase()}, ${goal.points} points`, ...habitFacts(goal)].join('; '),
    ),
  ]);
  const mode = await screen.choose<'MERGE' | 'REPLACE' | undefined>([
    choice('a', 'add to mine', 'MERGE'),
    choice('r', 'replace my goals, history and score', 'REPLACE'),
    BACK,
  ]);
  if (!mode) return;
  unwrap((await client.request(ImportGoalsDocument, { text, mode })).importGoals);
  screen.note(`Loaded ${count}.`);
}

export function goalsMenu(game: Game): Promise<void> {
  return menu(game, async () => {
    const { score, level, coins } = (await game.client.request(GoalsDocument, { first: 1 })).me;
    game.screen.show('Goals', [`Score ${score}, level ${level}, ${coins} coins`]);
    return [
      choice('t', 'today', today),
      choice('l', 'list', async () => browse(game, 'Your goals', numbered(await readGoals(game)))),
      choice('c', 'create', create),
      choice('r', 'record', record),
      choice('h', 'habits', habitsMenu),
      choice('s', 'save', save),
      choice('o', 'load', load),
    ];
  });
}
