import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { digest } from '../../kernel/hash.ts';

type Encoding = 'br' | 'gzip';

const compressors = { br: promisify(brotliCompress), gzip: promisify(gzip) };

/** A file that is kept in memory, compressed once. */
export interface StaticFile {
  type: string;
  /** A hash of its contents. */
  version: string;
  plain: Buffer;
  /** Best first. */
  compressed: [Encoding, Buffer][];
}

export const FOR_A_YEAR = 'public, max-age=31536000, immutable';

export async function staticFile(type: string, plain: Buffer, encodings: Encoding[]): Promise<StaticFile> {
  const compressed: StaticFile['compressed'] = [];
  for (const encoding of encodings) compressed.push([encoding, await compressors[encoding](plain)]);
  return { type, version: digest(plain).slice(0, 12), plain, compressed };
}

function acceptedEncodings(header = ''): (string | undefined)[] {
  return header
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
}

export function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  file: StaticFile,
  more: OutgoingHttpHeaders,
): true {
  const etag = `W/"${file.version}"`;
  const headers = { etag, vary: 'accept-encoding', 'x-content-type-options': 'nosniff', ...more };
  if (request.headers['if-none-match']?.includes(etag)) {
    response.writeHead(304, headers).end();
    return true;
  }
  const accepted = acceptedEncodings(request.headers['accept-encoding']);
  const [encoding, body = file.plain] = file.compressed.find(([name]) => accepted.includes(name)) ?? [];
  if (encoding) response.setHeader('content-encoding', encoding);
  response.writeHead(200, { ...headers, 'content-type': file.type, 'content-length': body.length }).end(body);
  return true;
}
