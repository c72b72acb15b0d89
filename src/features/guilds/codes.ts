import { digest, randomId } from '../../kit/index.ts';

/** Sixty bits. An address at its limit of 400 requests a second would hit one of a million guilds in ninety years. */
const CODE_LENGTH = 12;

export function newCode(): string {
  return randomId(CODE_LENGTH).toUpperCase();
}

/** As it was made, however it was written down. No code has an O, an I or an L. */
export function readCode(text: string): string {
  return text
    .slice(0, 200)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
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
