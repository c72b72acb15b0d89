/** Milliseconds since 1970, UTC. */
export type Clock = () => number;

export const SECOND = 1000;
export const MINUTE = 60_000;
export const DAY = 86_400_000;
