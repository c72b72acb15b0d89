import { Console } from 'node:console';
import type { Command } from 'commander';
import { UsageError } from '../kernel/errors.ts';
import type { Outcome, Progress } from '../store/backup/progress.ts';
import { readStoreSettings } from '../store/settings.ts';
import { addConfigOption, type ConfigFlag, loadConfig } from './config.ts';

const WHICH_STORE =
  '\nThe store is the one that "tallgrass serve" would use: REDIS_URL, or else DATA_DIR.\nThe data of every feature is included, switched on or not.';

// The work is imported on demand, so that other commands start without it.
export function addBackupCommands(program: Command): void {
  addConfigOption(program.command('backup'))
    .description('save the whole world to a file, also while servers are running')
    .argument(
      '<file>',
      'the file to write, or - for standard output; an earlier backup of that name is replaced',
    )
    .addHelpText('after', WHICH_STORE)
    .action(async (file: string, flags: ConfigFlag) => {
      const isPiped = file === '-';
      if (isPiped) reserveStandardOutput();
      const { backUp, backUpTo } = await import('../store/backup/backup.ts');
      const settings = readStoreSettings(process.env, await loadConfig(flags));
      const interrupted = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
      const outcome = await withProgress((progress) =>
        isPiped
          ? backUpTo(settings, process.stdout, progress, interrupted.signal)
          : backUp(settings, file, progress, interrupted.signal),
      );
      if (outcome.warning) console.error(outcome.warning);
      console.log(
        `Saved ${counted(outcome.aggregates)} from ${outcome.store} to ${isPiped ? 'standard output' : file}.`,
      );
    });

  addConfigOption(program.command('restore'))
    .description('load a backup into an empty store, with no server running on it')
    .argument('<file>', 'a file that "tallgrass backup" wrote, or - for standard input')
    .option('--start-over', 'first clear what an unfinished restore left behind')
    .addHelpText('after', WHICH_STORE)
    .action(async (file: string, flags: ConfigFlag & { startOver?: boolean }) => {
      const isPiped = file === '-';
      if (isPiped && process.stdin.isTTY) {
        throw new UsageError('Standard input is a terminal. Pipe a backup in, or name a file.');
      }
      const { restore } = await import('../store/backup/restore.ts');
      const settings = readStoreSettings(process.env, await loadConfig(flags));
      const outcome = await withProgress((progress) =>
        restore(settings, isPiped ? process.stdin : file, progress, flags.startOver),
      );
      console.log(
        `Restored ${counted(outcome.aggregates)} from ${isPiped ? 'standard input' : file} to ${outcome.store}.`,
      );
    });
}

/** Whatever is logged from here on, by a config file too, goes to standard error. */
function reserveStandardOutput(): void {
  if (process.stdout.isTTY) {
    throw new UsageError('A backup is not written to a terminal. Redirect standard output, or name a file.');
  }
  globalThis.console = new Console(process.stderr);
}

/** On a terminal, one line that is redrawn; in a log, a line for each step and every few seconds. */
async function withProgress(work: (progress: Progress) => Promise<Outcome>): Promise<Outcome> {
  const { stderr } = process;
  const wipeLine = stderr.isTTY ? '\r\x1b[K' : '';
  let shown = { step: '', at: 0 };
  try {
    return await work((step, aggregates, total) => {
      const now = Date.now();
      if (step === shown.step && now - shown.at < (stderr.isTTY ? 100 : 2000)) return;
      shown = { step, at: now };
      const share = total ? ` (${Math.floor((100 * aggregates) / total)}%)` : '';
      stderr.write(`${wipeLine}${step}: ${counted(aggregates)}${share}${stderr.isTTY ? '' : '\n'}`);
    });
  } finally {
    stderr.write(wipeLine);
  }
}

function counted(aggregates: number): string {
  return `${aggregates.toLocaleString('en')} aggregate${aggregates === 1 ? '' : 's'}`;
}
