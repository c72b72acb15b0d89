export const kinds = {
  lost: 'acknowledged commands lost',
  twice: 'commands applied twice',
  untrue: 'answers that were untrue',
  refusal: 'refusals with no ground',
  feed: 'gaps or repeats in feeds',
  cause: 'events with no cause',
  doubled: 'events told twice',
  state: 'final states that differ from the answers',
  news: 'world events missing, or logged twice',
  board: 'wrong boards and ranks',
  account: 'registrations and deletions that did not hold',
  import: 'imports seen in part',
  duel: 'duels unfinished or out of order',
  rating: 'ratings not moved exactly once',
  guild: 'guilds with the wrong members',
  blow: 'blows lost or doubled',
  spoils: 'spoils lost or doubled',
  server: 'errors logged by nodes, or met by clients',
};

export type Findings = Record<keyof typeof kinds, string[]>;

export const show = (value) => JSON.stringify(value);

export function groupBy<T>(items: T[], keyOf: (item: T) => unknown) {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
