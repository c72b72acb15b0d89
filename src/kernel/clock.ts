/** Milliseconds since 1970, UTC. */
export type Clock = () => number;

/** In milliseconds. */
export const SECOND = 1000;
/** In milliseconds. */
export const MINUTE = 60_000;
/** In milliseconds. */
export const HOUR = 3_600_000;
/** In milliseconds. */
export const DAY = 86_400_000;
