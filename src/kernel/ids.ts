import { randomFillSync } from 'node:crypto';

// Crockford's base 32: no letter case to lose in a URL, and no look-alike letters.
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const pool = Buffer.alloc(4096);
let used = pool.length;

/** An unguessable string with five bits to a character. */
export function randomId(length: number = 16): string {
  if (used + length > pool.length) {
    randomFillSync(pool);
    for (let i = 0; i < pool.length; i++) pool[i] = ALPHABET.charCodeAt((pool[i] as number) & 31);
    used = 0;
  }
  used += length;
  return pool.toString('latin1', used - length, used);
}

/** Whether it has the shape of an id from `randomId()`. */
export function isRandomId(text: string): boolean {
  return /^[0-9a-z]{16}$/.test(text);
}

/** A `randomId` as a person has copied it: in any case, with any gaps, and with the letters that pass for 0 and 1. */
export function readRandomId(text: string): string {
  return text
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1');
}

/** The id of the `number`th thing that a player made. It names its owner, so it needs no look-up table. `kind` is lower-case letters. */
export function ownedId(kind: string, ownerId: string, number: number): string {
  return `${kind}_${ownerId}_${number}`;
}

/** Takes an `ownedId` apart. Undefined for any other text. */
export function parseOwnedId(kind: string, id: string): { ownerId: string; number: number } | undefined {
  const [, found, ownerId, number] = /^([a-z]+)_([0-9a-z]{16})_(0|[1-9]\d{0,14})$/.exec(id) ?? [];
  return found === kind && ownerId ? { ownerId, number: Number(number) } : undefined;
}

/** A key that sorts as its number does: a letter for the count of digits, then the digits. */
export function numberKey(number: number): string {
  const digits = String(number);
  return String.fromCharCode(96 + digits.length) + digits;
}

/** The number that `numberKey` was given. */
export function keyNumber(key: string): number {
  return Number(key.slice(1));
}
