import { type Command, InvalidArgumentError, Option } from 'commander';
import { asGoalFile, formatNamedBy } from '../client/goal-files.ts';
import { type ExportFormat, ExportGoalsDocument, ImportGoalsDocument, unwrap } from '../client/index.ts';
import { readGoals } from '../features/goals/files/read.ts';
import { type ChecklistField, checklistFields, filePreviewOf } from '../features/goals/files/saved-game.ts';
import { DEFAULT_MAX_POINTS } from '../features/goals/rules.ts';
import { UsageError } from '../kernel/errors.ts';
import { Refusal } from '../kernel/refusals.ts';
import { plain } from '../terminal/text.ts';
import { addConnectionOptions, type ConnectionOptions, hasToken, withServer } from './connection.ts';
import { readGoalFile, writeGoalFile } from './goals-file.ts';
import { type ImportReport, reportAsJson, reportAsText } from './goals-report.ts';

interface ImportOptions extends ConnectionOptions {
  dryRun?: boolean;
  replace?: boolean;
  json?: boolean;
  checklistOrder?: ChecklistField[];
}

interface ExportOptions extends ConnectionOptions {
  format?: string;
  output?: string;
}

export function addGoalCommands(program: Command): void {
  const goals = program.command('goals').description('save and load your goals');

  addConnectionOptions(goals.command('import'))
    .description(
      'load goals from a JSON export, from Habitica or Loop Habit Tracker, or from a save file of any shape',
    )
    .argument('<file>', "Loop's zip, or text in UTF-8, UTF-16 or Windows-1252; - for standard input")
    .option('--dry-run', 'show what the file holds, and change nothing; needs no server')
    .option('--replace', 'load it as a saved game, in place of your goals, history and score')
    .option(
      '--checklist-order <order>',
      "a checklist's numbers as the file has them, such as points,bonus,target,done",
      parseOrder,
    )
    .option('--json', 'print the result as JSON')
    .action(importFile);

  addConnectionOptions(goals.command('export'))
    .description('save your goals and score')
    .addOption(
      new Option(
        '--format <format>',
        "text is the save file, json adds the history, csv is the history alone; by default the output's extension, or else text",
      ).choices(['text', 'json', 'csv']),
    )
    .option('-o, --output <file>', 'write to this file instead of standard output')
    .action(exportFile);
}

function parseOrder(text: string): ChecklistField[] {
  const fields = text
    .toUpperCase()
    .trim()
    .split(/[\s,]+/);
  if (fields.toSorted().join() === checklistFields.toSorted().join()) return fields as ChecklistField[];
  throw new InvalidArgumentError('Name points, bonus, target and done once each, with commas between.');
}

async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { text, warnings } = await readGoalFile(path);
  const report = options.dryRun ? await rehearse(text, options) : await send(text, options);
  report.warnings.unshift(...warnings);
  console.log(options.json ? reportAsJson(report) : reportAsText(report));
}

/** Only the server knows which goals the player has already, but a dry run must work without one. */
async function rehearse(text: string, options: ImportOptions): Promise<ImportReport> {
  if (!hasToken(options)) return preview(text, options);
  try {
    return { ...(await send(text, options)), player: undefined };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const report = preview(text, options);
    console.error(`The file was not compared with your goals. ${plain(error.message)}`);
    return report;
  }
}

function preview(text: string, { checklistOrder }: ImportOptions): ImportReport {
  try {
    const { score, goals, warnings } = readGoals(text, {
      checklistOrder,
      maxPoints: DEFAULT_MAX_POINTS,
      now: Date.now(),
    });
    return { fileScore: score, goals: goals.map(filePreviewOf), warnings };
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(plain(error.message)) : error;
  }
}

function send(text: string, options: ImportOptions): Promise<ImportReport> {
  return withServer(options, 'goals', async ({ client }) => {
    const mode = options.replace ? 'REPLACE' : 'MERGE';
    const { importGoals } = await client.request(ImportGoalsDocument, {
      text,
      mode,
      checklistOrder: options.checklistOrder,
      dryRun: options.dryRun ?? false,
    });
    const { fileScore, goals, warnings, player } = unwrap(importGoals);
    return { fileScore, goals, warnings, player };
  });
}

async function exportFile(options: ExportOptions): Promise<void> {
  const { output } = options;
  const format = (options.format?.toUpperCase() ?? formatNamedBy(output ?? '')) as ExportFormat;
  const { me } = await withServer(options, 'goals', ({ client }) =>
    client.request(ExportGoalsDocument, { format }),
  );
  const text = me.exportGoals;
  if (output === undefined || output === '-') {
    // A file or a pipe gets the text exactly. A terminal must not be driven by it.
    process.stdout.write(process.stdout.isTTY ? text.split(/\r?\n/).map(plain).join('\n') : text);
    return;
  }
  await writeGoalFile(output, asGoalFile(format, text));
}
