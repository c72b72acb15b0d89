import {
  type Battle,
  type BattleKind,
  type BattleTurn,
  type Collection,
  DAY,
  defineCollection,
  defineFamily,
  defineLog,
  definePart,
  defineTask,
  type Family,
  type Game,
  type Handler,
  isGone,
  type Log,
  numberKey,
  on,
  ownedId,
  type Part,
  parseOwnedId,
  playerAggregate,
  type Task,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { Pokemon } from '../pokedex/index.ts';
import { leave, type Play, type WildOutcome } from './rules.ts';
import { captureRules } from './settings.ts';

// A wild battle lives in its player's aggregate, so ball, catch, Pokédex and turn change in one commit.

export interface WildState {
  serial: number;
  pokemon: Pokemon;
  turnCount: number;
  outcome?: WildOutcome;
  caughtPokemonId?: string;
  endedAt?: number;
}

export type WildTurn = BattleTurn & Play;
export type WildBattle = Battle & WildState & { trainerId: string };

export const currentPart: Part<WildState> = definePart('battle');
export const finished: Collection<WildState> = defineCollection('battles');
/** Set while a sweep is scheduled: one task serves all of a player's finished battles. */
export const sweepingPart: Part<true> = definePart('sweeping');
/** By the battle's serial. */
export const turnLogs: Family<Log<WildTurn>> = defineFamily(defineLog('turns'));
const sweep: Task<null> = defineTask('sweepBattles');
const SWEEP_BATCH = 200;

const keptMs = (game: Game): number => game.rules.of(captureRules).battleKeptDays * DAY;

function battleIdOf(player: View, { serial }: WildState): string {
  return ownedId('wild', player.id, serial);
}

export function currentBattle(player: View): WildState | undefined {
  return player.part(currentPart);
}

export function asBattle(player: View, state: WildState): WildBattle {
  const status = state.outcome ? 'OVER' : 'ACTIVE';
  const id = battleIdOf(player, state);
  return { ...state, type: 'WildBattle', id, status, trainerId: player.id };
}

/** A battle as it is now, running or finished. */
export async function battleNow(player: View, serial: number): Promise<WildState | undefined> {
  const current = currentBattle(player);
  return current?.serial === serial ? current : player.get(finished, numberKey(serial));
}

async function findWildBattle(game: Game, id: string): Promise<WildBattle | undefined> {
  const parsed = parseOwnedId('wild', id);
  if (!parsed) return undefined;
  const player = await game.aggregates.view(playerAggregate(parsed.ownerId), {
    prefetch: [{ collection: finished, key: numberKey(parsed.number) }],
  });
  const state = await battleNow(player, parsed.number);
  if (!state || isGone(player)) return undefined;
  return state.endedAt && state.endedAt + keptMs(game) <= game.clock() ? undefined : asBattle(player, state);
}

export const wildBattles: BattleKind = {
  type: 'WildBattle',
  find: findWildBattle,
  turnsOf(id) {
    const { ownerId = '', number = 0 } = parseOwnedId('wild', id) ?? {};
    return { aggregate: playerAggregate(ownerId), log: turnLogs(number) };
  },
};

/** Adds a turn to the battle and saves both. */
export function recordTurn(
  tx: Transaction,
  before: WildState,
  play: Play,
): { turn: WildTurn; battle: WildState } {
  const isFinal = play.outcome !== undefined;
  const battleId = battleIdOf(tx, before);
  const make = (number: number): WildTurn => ({
    ...play,
    type: 'WildTurn',
    battleId,
    number,
    at: tx.now,
    isFinal,
  });
  const turn = tx.append(turnLogs(before.serial), make, isFinal);
  const running = { ...before, pokemon: { ...before.pokemon, hp: play.wildHp }, turnCount: turn.number };
  tx.set(currentPart, isFinal ? undefined : running);
  if (!isFinal) return { turn, battle: running };

  const battle = { ...running, outcome: play.outcome, endedAt: tx.now };
  tx.put(finished, numberKey(battle.serial), battle);
  if (!tx.part(sweepingPart)) {
    tx.set(sweepingPart, true);
    tx.schedule(sweep, null, keptMs(tx.game));
  }
  return { turn, battle };
}

/** Spectators of a deleted player would otherwise wait for a final turn that never comes. */
export function leaveBattle(tx: Transaction): void {
  const battle = currentBattle(tx);
  if (battle) recordTurn(tx, battle, leave(battle.pokemon));
}

export const sweepBattles: Handler = on(sweep, async (tx) => {
  const { game } = tx;
  if (!tx.part(sweepingPart)) return;
  const oldest = await tx.range(finished, { limit: SWEEP_BATCH });
  for (const [key, { serial, endedAt = 0 }] of oldest) {
    const leftMs = endedAt + keptMs(game) - tx.now;
    // An expired battle is hidden before it is swept, so a busy player's can wait and go together.
    if (leftMs > 0) return tx.schedule(sweep, null, Math.max(leftMs, keptMs(game) / 10));
    tx.delete(finished, key);
    tx.clear(turnLogs(serial));
  }
  if (oldest.length === SWEEP_BATCH) tx.schedule(sweep, null, 0);
  else tx.set(sweepingPart, undefined);
});
