import type { Json } from './history.ts';

const DAY_MS = 86_400_000;

/** What an import holds: a score, and how many records each goal has. An export is boiled down to the same. */
export interface Shelf {
  score: number;
  goals: [name: string, records: number][];
}

export function fileOf({ score, goals }: Shelf) {
  const recordOn = (_, day: number) => {
    const occurredAt = new Date(Date.UTC(2020, 0, 1, 12) + day * DAY_MS).toISOString();
    return { occurredAt, day: occurredAt.slice(0, 10), points: 1 };
  };
  return JSON.stringify({
    format: 'tallgrass-goals',
    version: 1,
    score,
    goals: goals.map(([name, length]) => ({
      kind: 'ETERNAL',
      name,
      points: 1,
      records: Array.from({ length }, recordOn),
    })),
  });
}

export function shelfOf(text: string): Shelf {
  const { score, goals } = JSON.parse(text);
  // Not their number alone, which blanks or copies would make up.
  const count = (records: Json[]) =>
    new Set(records.filter(({ points }) => points > 0).map(({ occurredAt }) => occurredAt)).size;
  return { score, goals: goals.map(({ name, records }: Json) => [name, count(records)]) };
}

export function afterImport(before: Shelf, { mode, shelf }: Json): Shelf {
  if (mode === 'REPLACE') return shelf;
  return { score: before.score + shelf.score, goals: [...before.goals, ...shelf.goals] };
}
