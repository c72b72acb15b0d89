import { type Game, handle, type TaskHandler } from '../../engine/game.ts';
import type { Task, Transaction } from '../../engine/transaction.ts';
import type { Collection, Part, View } from '../../engine/view.ts';
import { DAY } from '../../kernel/clock.ts';
import { numberKey, ownedId, parseOwnedId } from '../../kernel/ids.ts';
import type { Log } from '../../realtime/log.ts';
import type { Battle, BattleTurn } from '../battles/battle.ts';
import { playerAggregate, profilePart } from '../players/profile.ts';
import type { Pokemon } from '../pokedex/pokemon.ts';
import type { Play, WildOutcome } from './rules.ts';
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
export type WildBattle = Battle & WildState;

const currentPart: Part<WildState> = { name: 'battle' };
const finished: Collection<WildState> = { name: 'battles' };
/** Set while a sweep is scheduled: one task serves all of a player's finished battles. */
const sweepingPart: Part<true> = { name: 'sweeping' };
const sweep: Task<null> = { kind: 'sweepBattles' };
const SWEEP_BATCH = 200;

const turnsOf = (serial: number): Log<WildTurn> => ({ name: `turns/${serial}` });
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
  return { ...state, type: 'WildBattle', id, status, home: player, turnLog: turnsOf(state.serial) };
}

/** A battle as it is now, running or finished. */
export async function battleNow(player: View, serial: number): Promise<WildState | undefined> {
  const current = currentBattle(player);
  return current?.serial === serial ? current : player.get(finished, numberKey(serial));
}

export async function findWildBattle(game: Game, id: string): Promise<WildBattle | undefined> {
  const parsed = parseOwnedId('wild', id);
  if (!parsed) return undefined;
  const player = await game.aggregates.view(playerAggregate(parsed.ownerId), {
    only: [currentPart, profilePart],
    prefetch: [{ collection: finished, key: numberKey(parsed.number) }],
  });
  const state = await battleNow(player, parsed.number);
  if (!state || player.part(profilePart)?.deleted) return undefined;
  return state.endedAt && state.endedAt + keptMs(game) <= game.clock() ? undefined : asBattle(player, state);
}

/** Adds a turn to the battle and saves both. */
export function recordTurn(
  game: Game,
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
  const turn = tx.append(turnsOf(before.serial), make, isFinal);
  const running = { ...before, pokemon: { ...before.pokemon, hp: play.wildHp }, turnCount: turn.number };
  tx.set(currentPart, isFinal ? undefined : running);
  if (!isFinal) return { turn, battle: running };

  const battle = { ...running, outcome: play.outcome, endedAt: tx.now };
  tx.put(finished, numberKey(battle.serial), battle);
  if (!tx.part(sweepingPart)) {
    tx.set(sweepingPart, true);
    tx.schedule(sweep, null, keptMs(game));
  }
  return { turn, battle };
}

export const sweepBattles: TaskHandler = handle(sweep, (game, playerId) =>
  game.aggregates.run(playerAggregate(playerId), {
    decide: async (tx) => {
      if (!tx.part(sweepingPart)) return;
      const oldest = await tx.range(finished, { limit: SWEEP_BATCH });
      for (const [key, { serial, endedAt = 0 }] of oldest) {
        const leftMs = endedAt + keptMs(game) - tx.now;
        // An expired battle is hidden before it is swept, so a busy player's can wait and go together.
        if (leftMs > 0) return tx.schedule(sweep, null, Math.max(leftMs, keptMs(game) / 10));
        tx.delete(finished, key);
        tx.clear(turnsOf(serial));
      }
      if (oldest.length === SWEEP_BATCH) tx.schedule(sweep, null, 0);
      else tx.set(sweepingPart, undefined);
    },
  }),
);
