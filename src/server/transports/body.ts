import type { IncomingMessage } from 'node:http';
import type { Upload } from '../limits/uploads.ts';

/** Resolves to undefined if the client goes away. After a refusal the rest is read and dropped, so the client hears it. */
export function readBody(request: IncomingMessage, upload: Upload): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | undefined = [];
    let size = 0;
    let permit: Promise<void> | undefined;
    const refuse = (error: unknown): void => {
      chunks = undefined;
      reject(error);
    };
    const grow = (bytes: number): void => {
      try {
        upload.grow(bytes);
        permit ??= upload.permit?.catch(refuse);
      } catch (error) {
        refuse(error);
      }
    };
    const finish = (): void => {
      resolve(chunks?.length === 1 ? chunks[0] : chunks && Buffer.concat(chunks));
      chunks = undefined;
    };
    grow(Number(request.headers['content-length'] ?? 0));
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (chunks) grow(size);
      chunks?.push(chunk);
    });
    request.on('end', () => (permit ? permit.then(finish) : finish()));
    request.on('error', () => resolve(undefined));
  });
}
