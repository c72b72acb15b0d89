import type { IncomingMessage } from 'node:http';
import { checkSize, type Upload } from '../limits/uploads.ts';

/** Resolves to undefined if the client goes away. After a refusal the rest is read and dropped, so the client hears it. */
export function readBody(request: IncomingMessage, upload: Upload): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    if (request.readableEnded)
      throw new Error('The body has been read already. Mount Tallgrass before any body parser.');
    checkSize(Number(request.headers['content-length'] ?? 0));
    let chunks: Buffer[] | undefined = [];
    let permit: Promise<void> | undefined;
    const refuse = (error: unknown): void => {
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
        upload.add(chunk.length);
        permit ??= upload.permit?.catch(refuse);
      } catch (error) {
        refuse(error);
      }
    });
    request.on('end', () => (permit ? permit.then(finish) : finish()));
    request.on('error', () => resolve(undefined));
  });
}
