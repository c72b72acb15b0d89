import type { Direction, Position } from '../../client/index.ts';

export type Rows = readonly string[];

const offsets: Record<Direction, Position> = {
  UP: { x: 0, y: -1 },
  LEFT: { x: -1, y: 0 },
  RIGHT: { x: 1, y: 0 },
  DOWN: { x: 0, y: 1 },
};

export const directions = Object.keys(offsets) as Direction[];

export function tileAt(rows: Rows, { x, y }: Position): string {
  return rows[y]?.[x] ?? '#';
}

/** Where a step leads, unless it is blocked. */
export function stepFrom(rows: Rows, { x, y }: Position, direction: Direction): Position | undefined {
  const to = { x: x + offsets[direction].x, y: y + offsets[direction].y };
  return tileAt(rows, to) === '#' ? undefined : to;
}

export function campOn(rows: Rows): Position {
  const y = rows.findIndex((row) => row.includes('C'));
  return { x: rows[y]?.indexOf('C') ?? 0, y };
}

/** A step off the tile, clear of the tall grass if that can be. */
export function stepAside(rows: Rows, from: Position): Direction | undefined {
  const onto = (tile: string): Direction | undefined =>
    directions.find((direction) => {
      const to = stepFrom(rows, from, direction);
      return to && tileAt(rows, to) === tile;
    });
  return onto('.') ?? onto('w');
}

// Bounds the search on a large map.
const LONGEST_WAY = 100;

/** A shortest way between two tiles. It is empty if there is none. */
export function wayBetween(rows: Rows, from: Position, to: Position): Direction[] {
  const keyOf = ({ x, y }: Position): string => `${x},${y}`;
  const reached = new Map([[keyOf(from), { at: from, way: [] as Direction[] }]]);
  // A map's iterator takes in what is added on the way, so it serves as the search's queue.
  for (const [key, { at, way }] of reached) {
    if (key === keyOf(to)) return way;
    if (way.length > LONGEST_WAY) break;
    for (const direction of directions) {
      const next = stepFrom(rows, at, direction);
      if (next && !reached.has(keyOf(next))) reached.set(keyOf(next), { at: next, way: [...way, direction] });
    }
  }
  return [];
}
