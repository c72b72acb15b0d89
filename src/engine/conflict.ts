/** Another node changed the aggregate while a command was reading it. The command starts again. */
export class Conflict extends Error {}

/** For work that another node has taken over. */
export function ignoreConflict(error: unknown): void {
  if (!(error instanceof Conflict)) throw error;
}
