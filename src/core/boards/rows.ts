import { engineOf } from '../../engine/engine.ts';
import type { Game, Indexed, View } from '../../engine/game.ts';
import type { Index } from '../../engine/storage.ts';
import { badInput } from '../../kernel/errors.ts';
import { sharedRead } from '../../realtime/shared-reads.ts';
import { compareEntries } from '../../store/order.ts';
import {
  isBanned,
  isGone,
  isSandboxOrDeleted,
  loadPublicProfile,
  NAMES,
  type PublicProfile,
  playerAggregate,
  profileOf,
  profilePart,
} from '../players/profile.ts';
import type { Group } from './groups.ts';
import { type Period, type Span, spanAt, standingName } from './periods.ts';
import { type Board, boardIndex, standingOf, standingsPart } from './standings.ts';

/** One player's place on a board. */
export interface BoardRow {
  /** Equal values share a rank. */
  rank: number;
  player: PublicProfile;
  value: number;
}

/** Which part of which board. */
export interface BoardQuery {
  board: Board;
  size: number;
  /** Default: all time. */
  period?: Period;
  /** The period before the one that is under way. */
  previous?: boolean;
  /** Only its members, and periods by its time zone. Default: the world, and UTC. */
  group?: Group;
  /** For the world: the id of a player to have in the middle. Default, and for one who is not on the board: the top. */
  around?: string;
}

/** Some rows of a board. Treat them as frozen: all who ask together share one reading. */
export interface BoardPage {
  metric: string;
  /** The period's first and last days. All time has none. */
  from?: string;
  to?: string;
  rows: BoardRow[];
}

/** One more than the number of players who are strictly ahead. Null while they are not on the board. */
export async function rankOf(player: View, board: Board): Promise<number | null> {
  const value = standingOf(player, board);
  if (value === undefined || isSandboxOrDeleted(player) || isBanned(player)) return null;
  return (await player.game.indexes.count(boardIndex(board.name), 0 - value)) + 1;
}

const loadStandings = (game: Game, id: string): Promise<View> =>
  game.aggregates.view(playerAggregate(id), { only: [profilePart, standingsPart] });

/** From 1, within `entries`. */
const placeAmong = (entries: Indexed[], score: number): number =>
  entries.findIndex((entry) => entry.score === score) + 1;

/** Two round trips, however many rows: one for the index, and one that all the names share. */
async function topRows(game: Game, index: Index, size: number): Promise<BoardRow[]> {
  const entries = await game.indexes.read(index, { limit: size });
  return Promise.all(
    entries.map(async ({ member, score }) => ({
      rank: placeAmong(entries, score),
      value: 0 - score,
      player: await loadPublicProfile(game, member),
    })),
  );
}

/** Three round trips. Undefined for a player who is not on the board. */
async function rowsAround(
  game: Game,
  name: string,
  id: string,
  size: number,
): Promise<BoardRow[] | undefined> {
  const player = await loadStandings(game, id);
  const value = player.part(standingsPart)?.[name];
  if (value === undefined || isSandboxOrDeleted(player) || isBanned(player) || size === 0) return undefined;
  const index = boardIndex(name);
  const own = { member: id, score: 0 - value };
  const sides = await Promise.all(
    [{ before: own }, { after: own }].map((side) => game.indexes.read(index, { ...side, limit: size })),
  );
  // They may have moved since they were loaded.
  const [above = [], below = []] = sides.map((side) => side.filter(({ member }) => member !== id));
  const shownAbove = Math.min(above.length, Math.max(Math.floor((size - 1) / 2), size - 1 - below.length));
  const entries = [...above.slice(above.length - shownAbove), own, ...below].slice(0, size);
  // The first value's tie may begin above the page. The second's begins on it, and places all the rest.
  const [first = 0, second = first] = new Set(entries.map(({ score }) => score));
  const [aheadOfFirst, aheadOfSecond, ...players] = await Promise.all([
    game.indexes.count(index, first),
    game.indexes.count(index, second),
    ...entries.map(({ member }) => loadPublicProfile(game, member)),
  ]);
  return entries.map(({ score }, row) => ({
    rank:
      1 +
      (score === first
        ? aheadOfFirst
        : aheadOfSecond + placeAmong(entries, score) - placeAmong(entries, second)),
    value: 0 - score,
    player: players[row] as PublicProfile,
  }));
}

/** A group is small, so it has no index to keep up: its members are read, in one round trip. */
async function groupRows(game: Game, name: string, group: Group): Promise<BoardRow[]> {
  const members = await Promise.all((await group.memberIds()).map((id) => loadStandings(game, id)));
  const entries = members
    .flatMap((player) => {
      const value = player.part(standingsPart)?.[name];
      if (value === undefined || isGone(player) || isBanned(player)) return [];
      return { member: player.id, score: 0 - value, name: profileOf(player).name };
    })
    .sort(compareEntries);
  return entries.map(({ member, score, name }) => ({
    rank: placeAmong(entries, score),
    value: 0 - score,
    player: { id: member, name },
  }));
}

function spanOfQuery(
  game: Game,
  { board, period = 'ALL_TIME', previous = false, group }: BoardQuery,
): Span | undefined {
  if (period !== 'ALL_TIME' && !board.hasPeriods)
    throw badInput('period', `must be ALL_TIME for ${board.name}.`);
  if (period === 'ALL_TIME' && previous) throw badInput('previous', 'needs a `period`: DAY, WEEK or MONTH.');
  return spanAt(game.clock(), group?.timeZone ?? 'UTC', period, previous);
}

/** A board as it is now. Throws BAD_USER_INPUT for a period that it does not have. */
export async function readBoard(game: Game, query: BoardQuery): Promise<BoardPage> {
  const { board, size, group, around } = query;
  const span = spanOfQuery(game, query);
  const name = standingName(board.name, span);
  const rows =
    (around !== undefined && !group && (await rowsAround(game, name, around, size))) ||
    (await sharedRead(engineOf(game), `top ${name} ${group?.subject}`, size, (most) =>
      group ? groupRows(game, name, group) : topRows(game, boardIndex(name), most),
    ));
  return { metric: board.name, from: span?.from, to: span?.to, rows: rows.slice(0, size) };
}

/** For a subscription: the top of a board now, and whenever it differs or a new period begins. `boardPageOf` reads its values. */
export function watchBoard(
  game: Game,
  query: Omit<BoardQuery, 'around' | 'previous'>,
): AsyncIterable<(BoardPage | BoardRow)[]> {
  const { board, period, group } = query;
  spanOfQuery(game, query);
  const subject = group?.subject ?? boardIndex(board.name).name;
  // The period leads the rows, so that watchers of any size share one list.
  const load = async (items: number): Promise<(BoardPage | BoardRow)[]> => {
    const page = await readBoard(game, { ...query, size: items - 1 });
    return [{ ...page, rows: [] }, ...page.rows];
  };
  return game.liveLists.watch(
    { key: `${subject} ${board.name} ${period}`, subjects: [subject, NAMES], load },
    query.size + 1,
  );
}

/** What a value of `watchBoard` says. */
export function boardPageOf([page, ...rows]: (BoardPage | BoardRow)[]): BoardPage {
  return { ...(page as BoardPage), rows: rows as BoardRow[] };
}
