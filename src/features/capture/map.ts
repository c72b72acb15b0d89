import { blocked } from './refusals.ts';

export type Direction = 'UP' | 'DOWN' | 'LEFT' | 'RIGHT';

export interface Position {
  x: number;
  y: number;
}

/** Rows of tiles, from the top. */
export type WorldMap = readonly string[];

export const GRASS = 'w';
export const CAMP = 'C';
const BLOCKED = '#';

export const defaultMap: WorldMap = [
  '###.....####....####',
  '##..www..##..www..##',
  '#..wwwww....wwwww..#',
  '...wwwww.##.wwwwww..',
  '....www..##..wwww...',
  '.#..............##..',
  '.##...C.www.....##..',
  '.......wwwww........',
  '..ww...wwwww..#..ww.',
  '#wwww...www..##.wwww',
  '#wwwww......###.www#',
  '###ww...##...#...###',
];

const steps: Record<Direction, Position> = {
  UP: { x: 0, y: -1 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
  RIGHT: { x: 1, y: 0 },
};

export function tileAt(map: WorldMap, { x, y }: Position): string | undefined {
  return map[y]?.[x];
}

export function canStand(map: WorldMap, position: Position): boolean {
  return (tileAt(map, position) ?? BLOCKED) !== BLOCKED;
}

export function campOf(map: WorldMap): Position {
  const y = map.findIndex((row) => row.includes(CAMP));
  return { x: map[y]?.indexOf(CAMP) ?? 0, y };
}

export function step(map: WorldMap, from: Position, direction: Direction): Position {
  const to = { x: from.x + steps[direction].x, y: from.y + steps[direction].y };
  if (canStand(map, to)) return to;
  const problem = tileAt(map, to) ? `The tile at (${to.x}, ${to.y}) is blocked.` : 'The map ends there.';
  throw blocked(`${problem} Go another way.`, 'direction');
}
