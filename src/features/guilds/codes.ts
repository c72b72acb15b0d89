import { digest, randomId, readRandomId } from '../../kit/index.ts';

/** Sixty bits. An address at its limit of 400 requests a second would hit one of a million guilds in ninety years. */
const CODE_LENGTH = 12;

export function newCode(): string {
  return randomId(CODE_LENGTH).toUpperCase();
}

/** As it was made, however it was written down. */
export function readCode(text: string): string {
  return readRandomId(text).toUpperCase();
}

/** Only its digest is stored. */
export function newWallToken(): { token: string; hash: string } {
  const token = `tgw_${randomId(32)}`;
  return { token, hash: digest(token) };
}

/** Undefined for any other kind of token. */
export function wallHashOf(token: string | undefined): string | undefined {
  return token?.startsWith('tgw_') ? digest(token) : undefined;
}
