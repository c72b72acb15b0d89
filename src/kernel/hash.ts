import { createHash, hash } from 'node:crypto';

/** SHA-256 as 43 URL-safe characters: what stands for a client's text in a key, or for a secret in the store. */
export function digest(data: string | Uint8Array): string {
  return hash('sha256', data, 'base64url');
}

/** The `digest` of all the pieces together. */
export async function digestOfPieces(pieces: AsyncIterable<Uint8Array>): Promise<string> {
  const sum = createHash('sha256');
  for await (const piece of pieces) sum.update(piece);
  return sum.digest('base64url');
}
