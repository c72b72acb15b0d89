/**
 * Servers, the built-in features, and the kit that all features are made with.
 * @packageDocumentation
 */
export { type GoalRecord, goalRecorded, recordUndone } from './features/goals/index.ts';
export { builtIn } from './features/index.ts';
export * from './kit/index.ts';
export type { AccessOptions } from './server/access/settings.ts';
export { createMount, type Mount } from './server/mount.ts';
export type { ServerOptions } from './server/options.ts';
export { createServer, type RunningServer } from './server/server.ts';
export type { StoreOptions } from './store/settings.ts';
