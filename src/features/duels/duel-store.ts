import {
  type AggregateKind,
  announce,
  type Battle,
  type BattleKind,
  type BattleStatus,
  type BattleTurn,
  countInWorld,
  defineAggregate,
  defineFamily,
  defineIndex,
  defineLog,
  defineMessage,
  definePart,
  defineTask,
  type Family,
  type Game,
  type Index,
  isRandomId,
  type Log,
  type Message,
  type Part,
  type PublicProfile,
  playerAggregate,
  randomId,
  type Task,
  type Transaction,
} from '../../kit/index.ts';
import { type RuleSetName, rulesOf } from './rule-sets.ts';
import { type Duel, type DuelTurn, hasBegun, hasSandboxPlayer, type Step } from './rules.ts';
import { keptMs } from './settings.ts';
import { duelCount, endNews, startNews } from './world.ts';

// A duel is an aggregate of its own, and the truth about itself. Its players follow it: see slots.ts.

export type StoredTurn = BattleTurn & DuelTurn;

export interface DuelBattle extends Battle {
  duel: Duel;
  /** Its players, if they were loaded with it. */
  profiles: readonly PublicProfile[];
}

export const duelAggregate: AggregateKind = defineAggregate('duel');
export const duelPart: Part<Duel> = definePart('duel');
export const turnLog: Log<StoredTurn> = defineLog('turns');

export const lobbies: Family<Index> = defineFamily(defineIndex('duels'));

/** The index of the lobby's duels of one status and rules, newest first. Its name is also its live subject. */
export function lobbyOf(status: BattleStatus, rules: RuleSetName): Index {
  return lobbies(rules === 'CLASSIC' ? status : `${rules}.${status}`);
}

/** By pool: the duels that wait for anyone, by their hosts' ratings. */
export const openSeats: Family<Index> = defineFamily(defineIndex('openSeats'));

/** Its payload is the turn count that it was set at. */
export const deadlineTask: Task<number> = defineTask('duelDeadline');
export const expiryTask: Task<null> = defineTask('expireDuel');

/** The duel as it is after a change, for each of its players. */
export const duelNews: Message<Duel> = defineMessage('duelNews', playerAggregate);

const PREFIX = 'duel_';

export function newDuelId(): string {
  return PREFIX + randomId();
}

function isDuelId(id: string): boolean {
  return id.startsWith(PREFIX) && isRandomId(id.slice(PREFIX.length));
}

export async function loadDuel(game: Game, id: string): Promise<Duel | undefined> {
  if (!isDuelId(id)) return undefined;
  return (await game.aggregates.view(duelAggregate(id), { only: [duelPart] })).part(duelPart);
}

/** Those that still exist. The loads share a round trip. */
export async function loadDuels(game: Game, ids: readonly string[]): Promise<Duel[]> {
  return (await Promise.all(ids.map((id) => loadDuel(game, id)))).filter((duel) => duel !== undefined);
}

export function asBattle(duel: Duel, profiles: readonly PublicProfile[] = []): DuelBattle {
  const { id, status, turnCount } = duel;
  return { type: 'Duel', id, status, turnCount, duel, profiles };
}

export const duelBattles: BattleKind = {
  type: 'Duel',
  async find(game, id) {
    const duel = await loadDuel(game, id);
    return duel && asBattle(duel);
  },
  turnsOf: (id) => ({ aggregate: duelAggregate(id), log: turnLog }),
};

/** Sends the duel to both duelists, or to the creator and the invitee. */
export function tellPlayers(tx: Transaction, duel: Duel): void {
  const invitee = duel.status === 'WAITING' ? duel.inviteeId : null;
  for (const id of [...duel.sides.map((side) => side.playerId), invitee])
    if (id !== null) tx.send(duelNews, id, duel);
}

/** Saves a step with all that follows from it: its turns, its next deadline, the lobby and the news. */
export function saveStep(tx: Transaction, { duel, turns }: Step): void {
  const before = tx.part(duelPart);
  tx.set(duelPart, duel);
  for (const turn of turns) {
    const isFinal = turn.endReason !== null;
    tx.append(turnLog, () => ({ ...turn, type: 'DuelTurn', isFinal }), isFinal);
  }
  tellPlayers(tx, duel);
  if (duel.deadline === null) {
    tx.cancel(deadlineTask);
    tx.schedule(expiryTask, null, keptMs(tx.game));
  } else tx.schedule(deadlineTask, duel.turnCount, duel.deadline - tx.now);
  updateLobby(tx, before, duel);
  if (duel.status !== before?.status) tellWorld(tx, duel);
}

/** An invitation is not open to all, so it shows only once it has been taken up. */
function placeInLobby(duel: Duel | undefined): Index | undefined {
  const isListed = duel && !hasSandboxPlayer(duel) && (hasBegun(duel) || duel.inviteeId === null);
  return isListed ? lobbyOf(duel.status, rulesOf(duel)) : undefined;
}

export function updateLobby(tx: Transaction, before: Duel | undefined, after: Duel | undefined): void {
  if (!before && after?.seat) tx.index(openSeats(after.seat.pool), after.seat.rating);
  if (before?.seat && after?.status !== before.status) tx.index(openSeats(before.seat.pool), null);
  const [from, to] = [placeInLobby(before), placeInLobby(after)];
  if (from) tx.touch(from.name);
  if (to) tx.touch(to.name);
  if (from?.name === to?.name) return;
  if (from) tx.index(from, null);
  if (to) tx.index(to, 0 - tx.now);
}

function tellWorld(tx: Transaction, duel: Duel): void {
  if (!hasBegun(duel) || hasSandboxPlayer(duel)) return;
  const playerOn = (side: number | null) =>
    side === null ? undefined : (duel.sides[side]?.playerId ?? undefined);
  if (duel.status === 'ACTIVE') {
    const message = playerOn(1) ? 'A duel begins!' : 'A duel against the bot begins!';
    countInWorld(tx, duelCount);
    announce(tx, startNews, { message, playerId: playerOn(0), opponentId: playerOn(1), battleId: duel.id });
    return;
  }
  const winner = playerOn(duel.winningSide);
  const result = duel.winningSide === null ? 'drawn' : winner ? 'won' : 'lost to the bot';
  const message = `A duel is ${result} on turn ${duel.turnCount}.`;
  const [playerId, opponentId] =
    winner && winner === playerOn(1) ? [winner, playerOn(0)] : [playerOn(0), playerOn(1)];
  announce(tx, endNews, { message, playerId, opponentId, winnerId: winner, battleId: duel.id });
}
