import type { IncomingMessage } from 'node:http';
import { INCLUDED } from '../limits/bill.ts';
import { JsonValues } from '../limits/json.ts';
import { checkSize, type Upload } from '../limits/uploads.ts';

/** How fast a refused body is dropped: 16 MB a second. */
const DROPPED_BYTES_PER_MS = 16 * 1024;

/** Many clients hear no answer until they have sent everything. So the rest is read, but at a pace that costs little. */
export function dropBody(request: IncomingMessage): void {
  if (request.complete) return void request.resume();
  request.on('data', ({ length }: Buffer) => {
    if (length < DROPPED_BYTES_PER_MS) return;
    request.pause();
    setTimeout(() => request.resume(), length / DROPPED_BYTES_PER_MS).unref();
  });
  request.resume();
}

/** Resolves to undefined if the client goes away. */
export function readBody(request: IncomingMessage, upload: Upload): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    if (request.readableEnded)
      throw new Error('The body has been read already. Mount Tallgrass before any body parser.');
    // Its client left while it was being let in.
    if (request.destroyed) return resolve(undefined);
    const length = Number(request.headers['content-length'] ?? 0);
    checkSize(length);
    const values = new JsonValues();
    let chunks: Buffer[] | undefined = [];
    let received = 0;
    let permitted: Promise<unknown> | undefined;
    const refuse = (error: unknown): void => {
      if (chunks) dropBody(request);
      chunks = undefined;
      reject(error);
    };
    const finish = (): void => {
      resolve(chunks?.length === 1 ? chunks[0] : chunks && Buffer.concat(chunks));
      chunks = undefined;
    };
    request.on('data', (chunk: Buffer) => {
      if (!chunks) return;
      try {
        chunks.push(chunk);
        received += chunk.length;
        if (length === 0) {
          const { permit } = upload;
          upload.add(chunk.length);
          if (permit !== upload.permit) permitted = upload.permit?.catch(refuse);
        } else if (received > INCLUDED.bytes && !permitted) {
          // Not sooner, so that a body which is only announced takes no room.
          request.pause();
          permitted = upload.reserve(length).then(() => request.resume(), refuse);
        }
        if (length === 0 || JsonValues.couldBeTooMany(length)) values.add(chunk);
      } catch (error) {
        refuse(error);
      }
    });
    request.on('end', () => (permitted ? permitted.then(finish) : finish()));
    request.on('error', () => resolve(undefined));
  });
}
