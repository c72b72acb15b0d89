import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { invalid, isLongerThan, rateLimited, SECOND } from '../../kit/index.ts';

/** It carries its own scrypt parameters, so they can be raised without locking anyone out. */
export interface PasswordHash {
  cost: { N: number; r: number; p: number };
  salt: string;
  key: string;
}

const MIN_LENGTH = 8;
const MAX_LENGTH = 256;

// Passes stand in for memory: a hash takes 16 MiB, which a small container can spare.
const COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

// Node's pool has four threads, and the embedded store's commits and DNS look-ups wait for them too.
const MAX_RUNNING = 2;
const MAX_WAITING = 100;
const inTurn = pLimit(MAX_RUNNING);

async function derive(password: string, salt: string, cost: PasswordHash['cost']): Promise<Buffer> {
  if (inTurn.pendingCount >= MAX_WAITING) throw rateLimited('passwords to check on this server', 5 * SECOND);
  // Keyboards differ in how they compose accented letters.
  const text = password.normalize('NFKC');
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return inTurn(
    () =>
      new Promise((resolve, reject) => {
        scrypt(text, salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)));
      }),
  );
}

export function checkPassword(field: string, password: string): void {
  if (isLongerThan(password, MAX_LENGTH) || [...password].length < MIN_LENGTH) {
    throw invalid(field, `must have ${MIN_LENGTH} to ${MAX_LENGTH} characters.`);
  }
}

/** Slow on purpose: never call it, or `isPassword`, inside `decide`. */
export async function hashPassword(password: string): Promise<PasswordHash> {
  const salt = randomBytes(16).toString('base64url');
  return { cost: COST, salt, key: (await derive(password, salt, COST)).toString('base64url') };
}

/** Without a hash it does the same work, so that the time taken does not tell whether there is one. */
export async function isPassword(password: string, hash: PasswordHash | undefined): Promise<boolean> {
  if (isLongerThan(password, MAX_LENGTH)) return false;
  const key = await derive(password, hash?.salt ?? '', hash?.cost ?? COST);
  return hash !== undefined && timingSafeEqual(key, Buffer.from(hash.key, 'base64url'));
}
