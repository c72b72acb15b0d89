import { createHmac } from 'node:crypto';
import { digest } from './hash.ts';
import { randomId } from './ids.ts';

/** Gives the next draw, in [0, 1). */
export type Random = () => number;

export function generatorKey(seed: string | undefined): string {
  return seed === undefined ? randomId(52) : digest(`sandbox:${seed}`);
}

/**
 * The draw numbered `index`: the first 48 bits of an HMAC, so no draw tells anything about another.
 * Frozen: client developers' tests rest on what a seed gives.
 */
export function drawAt(key: string, index: number): number {
  return createHmac('sha256', key).update(String(index)).digest().readUIntBE(0, 6) / 2 ** 48;
}
