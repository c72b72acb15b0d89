#!/usr/bin/env node
import { Command } from 'commander';
import { UsageError } from '../kernel/errors.ts';
import { manifest } from '../kernel/manifest.ts';
import { addAcceptLossCommand } from './accept-loss.ts';
import { addBackupCommands } from './backup.ts';
import { addGoalCommands } from './goals.ts';
import { addPlayCommand } from './play.ts';
import { addSchemaCommand } from './schema.ts';
import { addServeCommand } from './serve.ts';
import { addWatchCommand } from './watch.ts';

const program = new Command('tallgrass')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Try --help.');
addServeCommand(program);
addSchemaCommand(program);
addPlayCommand(program);
addWatchCommand(program);
addGoalCommands(program);
addBackupCommands(program);
addAcceptLossCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  // The message may quote a file or a setting, which must not break the line or drive the terminal.
  console.error(`tallgrass: ${error.message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exit(1);
}
