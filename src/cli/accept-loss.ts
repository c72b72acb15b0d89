import type { Command } from 'commander';
import { UsageError } from '../kernel/errors.ts';
import { readStoreSettings } from '../store/settings.ts';
import { addConfigOption, type ConfigFlag, loadConfig } from './config.ts';

export function addAcceptLossCommand(program: Command): void {
  addConfigOption(program.command('accept-loss'))
    .description('after Redis has lost its data, go on with what is left instead of restoring')
    .action(async (flags: ConfigFlag) => {
      const settings = readStoreSettings(process.env, await loadConfig(flags));
      if (settings.kind !== 'redis')
        throw new UsageError('This is only for a world in Redis. Set REDIS_URL as for the servers.');
      const { acceptLoss } = await import('../store/redis/accept-loss.ts');
      console.log(
        (await acceptLoss(settings))
          ? 'The servers go on with what Redis now holds.'
          : 'No loss is recorded under this REDIS_URL and REDIS_PREFIX, so nothing has changed.',
      );
    });
}
