import { Tinypool } from 'tinypool';
import { SECOND } from '../../../../kit/index.ts';
import type * as jobs from './jobs.ts';

type Jobs = typeof jobs;

/** The built file even when this runs from its source, since a worker cannot load TypeScript. */
const JOBS = new URL('../../../../../dist/features/goals/files/worker/jobs.js', import.meta.url);

let pool: Tinypool | undefined;

function startPool(): Tinypool {
  // The process's own flags, such as --input-type, may be wrong for a worker.
  const options = {
    filename: JOBS.href,
    execArgv: [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 2 * SECOND,
  };
  const started = new Tinypool(options);
  // A worker that fails outside a job would end the process. This fails the jobs that wait instead.
  return started.on('error', () => {
    if (pool === started) pool = undefined;
    started.destroy().catch(() => {});
  });
}

/** Runs it off the event loop. A process has one such thread, which ends when it is idle and so frees its memory. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  pool ??= startPool();
  return pool.run(input, { name });
}
