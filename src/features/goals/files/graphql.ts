import { type Builder, defineType, type EnumType, type SharedType } from '../../../kit/index.ts';
import type { ImportMode } from '../events.ts';
import { GoalKindType } from '../graphql/goal.ts';
import { ScheduleType } from '../graphql/schedule.ts';
import { type ExportFormat, exportGoals } from './exporting.ts';
import { type Imported, importGoals } from './importing.ts';
import type { ChecklistField, FilePreview, Warning } from './saved-game.ts';

export const ImportModeType: SharedType<EnumType<ImportMode>> = defineType((builder) =>
  builder.enumOf('ImportMode', 'What becomes of the goals already there.', {
    MERGE: "They stay. The file's goals join them, and its score is added.",
    REPLACE: "Loads a saved game: goals, history and score become the file's. Coins and ranks stay.",
  }),
);

const ExportFormatType = defineType((builder) =>
  builder.enumOf<ExportFormat>('ExportFormat', 'The forms in which goals can be saved.', {
    TEXT: 'The save file: the score, then a goal a line. It has no history, schedules or archiving.',
    JSON: 'Everything, with the whole history. Past 16 MB, which an import would refuse, it is BAD_USER_INPUT.',
    CSV: 'The history, a record a row, for a spreadsheet. It cannot be imported.',
  }),
);

const ChecklistFieldType = defineType((builder) =>
  builder.enumOf<ChecklistField>('ChecklistField', "One of a checklist's numbers in a save file.", {
    POINTS: 'What each record pays.',
    BONUS: 'What completing it pays.',
    TARGET: 'The number of records that complete it.',
    DONE: 'The number of records so far.',
  }),
);

const ImportedGoal = defineType((builder) =>
  builder.objectRef<FilePreview>('ImportedGoal').implement({
    description: 'A goal as it was read from a file.',
    fields: (t) => ({
      kind: t.expose('kind', { type: GoalKindType(builder), description: 'Its kind.' }),
      name: t.exposeString('name', { description: 'Its name.' }),
      description: t.exposeString('description', { description: 'Empty if the file has none.' }),
      points: t.exposeInt('points', { description: 'What a record pays.' }),
      isComplete: t.exposeBoolean('isComplete', { description: 'Whether it was saved as complete.' }),
      done: t.exposeInt('done', { nullable: true, description: "A checklist's progress." }),
      target: t.exposeInt('target', { nullable: true, description: "A checklist's target." }),
      bonus: t.exposeInt('bonus', { nullable: true, description: "A checklist's bonus." }),
      schedule: t.expose('schedule', {
        type: ScheduleType(builder),
        nullable: true,
        description: 'Null for every day.',
      }),
      isArchived: t.exposeBoolean('isArchived', { description: 'Whether it was saved as archived.' }),
      recordCount: t.exposeInt('recordCount', { description: 'How many of its records stand.' }),
      skipCount: t.exposeInt('skipCount', { description: 'How many days it skips.' }),
    }),
  }),
);

const ImportWarning = defineType((builder) =>
  builder.objectRef<Warning>('ImportWarning').implement({
    description: 'Something in a file that was left out or guessed, or that the player has already.',
    fields: (t) => ({
      line: t.exposeInt('line', {
        nullable: true,
        description: 'Counted from 1; null if no one line is meant.',
      }),
      message: t.exposeString('message', { description: 'What was left out or assumed, and why.' }),
    }),
  }),
);

const ImportResult = defineType((builder) =>
  builder.result<Imported>('Import', 'A file was read.', (t) => ({
    fileScore: t.expose('score', {
      type: 'SafeInt',
      nullable: true,
      description: 'Null if the file has none.',
    }),
    goals: t.expose('goals', { type: [ImportedGoal(builder)], description: 'In the order of the file.' }),
    warnings: t.expose('warnings', {
      type: [ImportWarning(builder)],
      description: 'By line. Show them to the player.',
    }),
    player: t.expose('player', { type: 'Player', description: 'The caller, afterwards.' }),
  })),
);

export function addFiles(builder: Builder): void {
  builder.objectField('Player', 'exportGoals', (t) =>
    t.string({
      description: 'Their goals and score as the text of a file.',
      extensions: { cost: 30_000 },
      args: {
        format: t.arg({
          type: ExportFormatType(builder),
          required: true,
          defaultValue: 'TEXT',
          description: 'Its form.',
        }),
      },
      resolve: (player, { format }, context) => exportGoals(context, player, format),
    }),
  );

  builder.command('importGoals', {
    type: ImportResult(builder),
    // Over half of the limit: one import to a request.
    cost: 60_000,
    description:
      'Loads goals, all or none, from a JSON export or a save file of any shape. Imported points pay no coins. Refusals: UNREADABLE_FILE, LIMIT_REACHED.',
    args: (t) => ({
      text: t.string({
        required: true,
        description: 'A save file of up to 1 MB, or a JSON export of up to 16 MB.',
      }),
      mode: t.field({
        type: ImportModeType(builder),
        required: true,
        defaultValue: 'MERGE',
        description: 'Add, or start over.',
      }),
      checklistOrder: t.field({
        type: [ChecklistFieldType(builder)],
        description: "All four of a checklist's numbers as they stand in the file, in place of the guess.",
      }),
      dryRun: t.boolean({
        required: true,
        defaultValue: false,
        description: 'Read and check, but change nothing.',
      }),
    }),
    resolve: (args, context) => importGoals(context, args),
  });
}
