import { check } from './checker.ts';

export const SHORT = { seed: 'short', nodes: 3, players: 12, commands: 1200, rounds: 1 };
export const PATIENCE_MS = 240_000;

export const findingsIn = (history) =>
  Object.entries(check(history)).filter(([, findings]) => findings.length > 0);
