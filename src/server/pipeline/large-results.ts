import type { Release } from '../limits/room.ts';

const LONG_TEXT = 64 * 1024;
/** Stands for a number or a flag, and for the punctuation round any value. */
const VALUE_BYTES = 6;

/** The large results of one request. Its transport sends them in pieces, and then releases their room. */
export class LargeResults {
  readonly #texts: string[] = [];
  readonly #releases: Release[] = [];

  get holdsRoom(): boolean {
    return this.#releases.length > 0;
  }

  hold(release: Release): void {
    this.#releases.push(release);
  }

  release(): void {
    for (const release of this.#releases.splice(0)) release();
  }

  /** About how long `data` is as JSON, and how much more memory it holds. Equal long texts become one. */
  measure(data: unknown): { sent: number; held: number } {
    let sent = 0;
    let repeated = 0;
    const walk = (holder: Record<string, unknown>): void => {
      for (const key of Object.keys(holder)) {
        const value = holder[key];
        sent += key.length + VALUE_BYTES;
        if (typeof value === 'object' && value !== null) walk(value as Record<string, unknown>);
        if (typeof value !== 'string') continue;
        sent += value.length;
        if (value.length < LONG_TEXT) continue;
        const same = this.#texts.find((text) => text === value);
        if (same === undefined) this.#texts.push(value);
        else if (Reflect.set(holder, key, same)) repeated += value.length;
      }
    };
    walk({ data });
    return { sent, held: sent - repeated };
  }
}
