import { hash } from 'node:crypto';

/** SHA-256 as 43 URL-safe characters: what stands for a client's text in a key, or for a secret in the store. */
export function digest(data: string | Uint8Array): string {
  return hash('sha256', data, 'base64url');
}
