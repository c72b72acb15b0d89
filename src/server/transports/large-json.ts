import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { limits } from '../limits/limits.ts';

const PARSER = `
  const { parentPort, workerData } = require('node:worker_threads');
  parentPort.postMessage(JSON.parse(Buffer.from(workerData).toString()));
`;

const oneAtATime = pLimit(1);

/** Whether parsing it here would hold up other requests. Only a player may send that much. */
export function isLargeJson(json: Buffer): boolean {
  return json.length > limits.anonymousBytes;
}

/** Parses it in a thread, whose end frees the memory. What comes back is quick to copy: few values, mostly text. */
export function parseLargeJson(json: Buffer): Promise<unknown> {
  return oneAtATime(async () => {
    // The process's own flags, such as --input-type, may be wrong for a worker.
    const worker = new Worker(PARSER, { eval: true, execArgv: [], workerData: sharedCopy(json) });
    const values: unknown[] = [];
    worker.on('message', (value) => values.push(value));
    await once(worker, 'exit');
    if (values.length === 0) throw new RangeError('It is nested too deeply.');
    return values[0];
  });
}

/** One copy, where sending the bytes would make two. */
function sharedCopy(bytes: Buffer): SharedArrayBuffer {
  const shared = new SharedArrayBuffer(bytes.length);
  new Uint8Array(shared).set(bytes);
  return shared;
}
