import { type Battle, checkRange, defineRefusal, refuse } from 'tallgrass';

export const COLUMNS = 7;
const ROWS = 6;
const COLOURS = ['Red', 'Yellow'];

export const columnFull = defineRefusal('COLUMN_FULL', 'The column holds six discs already.');
export const gameNotOpen = defineRefusal('GAME_NOT_OPEN', 'The game is not in a state that allows this.');

export interface Table extends Battle {
  /** Red opened the game, and begins. */
  playerIds: string[];
  /** From the bottom up: 0 for a red disc, 1 for a yellow one. */
  columns: number[][];
  winnerId?: string;
}

/** A table after something happened on it, with a sentence about that. */
export type Step = { table: Table; line: string; column?: number };

const sideToPlay = (table: Table) => table.columns.flat().length % 2;
const over = (table: Table, winnerId?: string): Table => ({ ...table, status: 'OVER', winnerId });

export function newTable(id: string, playerId: string): Table {
  const columns = Array.from({ length: COLUMNS }, () => []);
  return { type: 'ConnectFour', id, status: 'WAITING', turnCount: 0, playerIds: [playerId], columns };
}

export function join(table: Table, playerId: string): Step {
  if (table.status !== 'WAITING') throw gameNotOpen('This game takes nobody else. Open one of your own.');
  if (table.playerIds.includes(playerId)) throw gameNotOpen('This is your own game. Wait for an opponent.');
  const playerIds = [...table.playerIds, playerId];
  return { table: { ...table, status: 'ACTIVE', playerIds }, line: 'Red begins.' };
}

export function drop(table: Table, playerId: string, column: number): Step {
  const side = sideToPlay(table);
  if (table.status !== 'ACTIVE') throw gameNotOpen('This game is not being played.');
  if (table.playerIds[side] !== playerId) throw refuse.notYourTurn(`${COLOURS[side]} is to play.`);
  const row = table.columns[checkRange('column', column, 0, COLUMNS - 1)].length;
  if (row === ROWS) throw columnFull('That column is full. Choose another.', 'column');

  const columns = table.columns.with(column, [...table.columns[column], side]);
  const run = (dx: number, dy: number, length = 1): number =>
    columns[column + dx * length]?.[row + dy * length] === side ? run(dx, dy, length + 1) : length - 1;
  const wins = run(0, -1) >= 3 || [-1, 0, 1].some((dy) => run(1, dy) + run(-1, -dy) >= 3);
  const next = { ...table, columns };
  if (wins) return { table: over(next, playerId), line: `${COLOURS[side]} connects four!`, column };
  if (columns.flat().length === COLUMNS * ROWS) return { table: over(next), line: 'It is a draw.', column };
  return { table: next, line: `${COLOURS[side]} plays column ${column}.`, column };
}

export function runOutOfTime(table: Table): Step {
  if (table.status === 'WAITING') return { table: over(table), line: 'Nobody joined in time.' };
  const side = sideToPlay(table);
  return { table: over(table, table.playerIds[1 - side]), line: `${COLOURS[side]} runs out of time.` };
}
