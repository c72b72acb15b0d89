import {
  type BattleStatus,
  badInput,
  type Context,
  findPlayer,
  type Game,
  type Index,
  indexPage,
  loadPublicProfile,
  NAMES,
  type Page,
  type PageArgs,
  type PublicProfile,
} from '../../kit/index.ts';
import { asBattle, type DuelBattle, loadDuel, lobbyOf } from './duel-store.ts';
import type { RuleSetName } from './rule-sets.ts';
import type { Duel } from './rules.ts';

/** The names are part of the value, so that a rename counts as a change. */
export interface Listing {
  duel: Duel;
  profiles: PublicProfile[];
}

/** Nobody can join the duel of a player who has been banned. */
export async function isListed(game: Game, duel: Duel, status: BattleStatus): Promise<boolean> {
  if (duel.status !== status) return false;
  return status !== 'WAITING' || (await findPlayer(game, duel.sides[0]?.playerId ?? '')) !== undefined;
}

interface Filter {
  status: BattleStatus;
  rules: readonly RuleSetName[];
}

function indexesOf({ status, rules }: Filter): Index[] {
  if (rules.length === 0) throw badInput('rules', 'must name at least one rule set.');
  return [...new Set(rules)].sort().map((each) => lobbyOf(status, each));
}

export function lobbyPage(context: Context, args: Filter & PageArgs): Promise<Page<DuelBattle>> {
  const { game } = context;
  const { status } = args;
  return indexPage(game, indexesOf(args), args, async (id) => {
    const duel = await context.once(`duel ${id}`, () => loadDuel(game, id));
    return duel && (await isListed(game, duel, status)) ? asBattle(duel) : undefined;
  });
}

export function watchLobby(game: Game, filter: Filter, size: number): AsyncIterable<Listing[]> {
  const { status } = filter;
  const indexes = indexesOf(filter);
  const names = indexes.map(({ name }) => name);
  const withProfiles = async (duel: Duel): Promise<Listing> => {
    const playerIds = duel.sides.map((side) => side.playerId).filter((id) => id !== null);
    return { duel, profiles: await Promise.all(playerIds.map((id) => loadPublicProfile(game, id))) };
  };
  const load = async (limit: number): Promise<Listing[]> => {
    const { edges } = await indexPage(game, indexes, { first: limit }, async (id) => {
      const duel = await loadDuel(game, id);
      return duel && (await isListed(game, duel, status)) ? withProfiles(duel) : undefined;
    });
    return edges.map(([, listing]) => listing);
  };
  return game.liveLists.watch({ key: names.join(), subjects: [...names, NAMES], load }, size);
}
