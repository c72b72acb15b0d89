import { fork } from 'node:child_process';
import { on } from 'node:events';
import { extname } from 'node:path';
import { UsageError } from '../../kernel/errors.ts';
import type { ArchiveReader, ArchiveState, Saved } from '../archive.ts';

/** The child's first message, and then one for each that it gets. An empty batch is the end. */
export type Reply =
  | { description: string; state: ArchiveState }
  | { batch: Saved[] }
  | { failure: string; isUsageError: boolean };

const CHILD = new URL(`child-archive-main${extname(import.meta.url)}`, import.meta.url);

/** Reads the store through a child process, for the sake of its other process id. */
export async function readInChild(directory: string): Promise<ArchiveReader> {
  // Standard output may be the backup itself.
  const child = fork(CHILD, [directory], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const gone = new AbortController();
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()).on('error', resolve));
  child.once('disconnect', () => gone.abort());
  const messages = on(child, 'message', { signal: gone.signal });

  async function receive<Expected extends Reply>(): Promise<Expected> {
    const { value } = await messages.next().catch((error: Error) => {
      if (!gone.signal.aborted) throw error;
      return { value: undefined };
    });
    const reply: Reply | undefined = value?.[0];
    if (!reply) throw new Error('the process that reads the store ended early');
    if ('failure' in reply) throw new (reply.isUsageError ? UsageError : Error)(reply.failure);
    return reply as Expected;
  }

  function close(): Promise<void> {
    if (child.connected) child.disconnect();
    return exited;
  }

  try {
    const { description, state } = await receive<{ description: string; state: ArchiveState }>();
    return {
      description,
      state: async () => state,
      async *dump() {
        for (;;) {
          // If it cannot be sent the child is gone, which `receive` reports.
          child.send('next', () => {});
          const { batch } = await receive<{ batch: Saved[] }>();
          if (batch.length === 0) return;
          yield* batch;
        }
      },
      close,
    };
  } catch (error) {
    await close();
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `Cannot read ${directory} beside the container that is using it (${(error as Error).message}). Run the backup in that container.`,
    );
  }
}
