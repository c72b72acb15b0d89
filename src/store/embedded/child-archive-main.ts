// The process that child-archive.ts starts. It ends when its parent lets go of it, or dies.
import { on } from 'node:events';
import { UsageError } from '../../kernel/errors.ts';
import { rowsIn, type Saved } from '../archive.ts';
import { rootCause } from '../cause.ts';
import { readEmbeddedArchive } from './archive.ts';
import type { Reply } from './child-archive.ts';

const ROWS_PER_BATCH = 1000;

const requests = on(process, 'message');
// Killed, it would leave a view behind that pins the store's pages until the server notices.
let release: (() => Promise<unknown>) | undefined;
process.once('disconnect', async () => {
  await release?.();
  process.exit();
});

function send(reply: Reply): void {
  process.send?.(reply, undefined, undefined, () => {});
}

async function nextBatch(world: AsyncIterator<Saved>): Promise<Saved[]> {
  const batch: Saved[] = [];
  for (let rows = 0; rows < ROWS_PER_BATCH; ) {
    const { done, value } = await world.next();
    if (done) break;
    batch.push(value);
    rows += rowsIn(value);
  }
  return batch;
}

try {
  const archive = await readEmbeddedArchive(process.argv[2] as string);
  const world = archive.dump()[Symbol.asyncIterator]();
  release = async () => {
    await world.return?.();
    await archive.close();
  };
  send({ description: archive.description, state: await archive.state() });
  for await (const _ of requests) send({ batch: await nextBatch(world) });
} catch (error) {
  const isUsageError = error instanceof UsageError;
  send({ failure: (isUsageError ? error : rootCause(error)).message, isUsageError });
}
