import { TallgrassError } from '../../client/index.ts';

/** Makes a player in the browser's time zone, or else in none. */
export function inOwnZone<T>(make: (timeZone?: string) => Promise<T>): Promise<T> {
  return make(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((error: unknown) => {
    // A browser may report a zone that is newer than the server's list, or Etc/Unknown.
    if (error instanceof TallgrassError && error.field === 'timeZone') return make();
    throw error;
  });
}
