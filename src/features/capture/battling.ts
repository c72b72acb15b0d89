import {
  act,
  announce,
  type Context,
  chanceOf,
  countInWorld,
  emit,
  type Keyed,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { type CaughtPokemon, nameOf, type Pokemon, registerCatch } from '../pokedex/index.ts';
import { type BallKind, balls } from './balls.ts';
import {
  asBattle,
  battleNow,
  currentBattle,
  recordTurn,
  type WildBattle,
  type WildState,
  type WildTurn,
} from './battle-store.ts';
import { BallThrown, PokemonCaught, PokemonStruck, TrainerFled, type TurnFacts } from './events.ts';
import { notInBattle } from './refusals.ts';
import { chooseStriker, leave, strikeAt, throwAt } from './rules.ts';
import { bagOf, bagPart, joinParty, partyOf, updatePokemon } from './trainer.ts';
import { captureCount, captureNews, wildFactsOf } from './world.ts';

// What a trainer does in a wild battle.

export interface Played {
  turn: WildTurn;
  battle: WildBattle;
  player: View;
}

/** What the caller has on screen, so that a click on an older battle or turn is refused. */
interface TurnArgs extends Keyed {
  battleId?: string | null;
  expectedTurn?: number | null;
}

function checkIsCurrent({ id, turnCount }: WildBattle, { battleId, expectedTurn }: TurnArgs): void {
  if ((battleId ?? id) !== id)
    throw refuse.staleTurn('That battle is over, and another has begun. Look at it first.', 'battleId');
  const next = turnCount + 1;
  if ((expectedTurn ?? next) === next) return;
  throw refuse.staleTurn(
    `The next turn is ${next}, not ${expectedTurn}. Look at the battle again.`,
    'expectedTurn',
  );
}

async function playTurn(
  context: Context,
  name: string,
  args: TurnArgs,
  play: (tx: Transaction, battle: WildState) => { turn: WildTurn; battle: WildState },
): Promise<Played> {
  const { outcome, view: player } = await act(context, {
    name,
    args,
    decide: (tx) => {
      const battle = currentBattle(tx);
      if (!battle) throw notInBattle('There is no wild Pokémon here. Walk in the tall grass to meet one.');
      checkIsCurrent(asBattle(tx, battle), args);
      return play(tx, battle);
    },
  });
  const battle = (await battleNow(player, outcome.battle.serial)) ?? outcome.battle;
  return { turn: outcome.turn, battle: asBattle(player, battle), player };
}

function factsOf({ battleId, number, outcome }: WildTurn): TurnFacts {
  return { battleId, turnNumber: number, outcome };
}

function keep(tx: Transaction, wild: Pokemon, ball: BallKind): CaughtPokemon {
  const { species, level, hp } = balls[ball].onCatch?.(wild) ?? wild;
  return registerCatch(tx, { species, level, hp, caughtWith: ball, caughtAt: tx.now });
}

function welcome(tx: Transaction, pokemon: CaughtPokemon, ball: BallKind, battleId: string): void {
  const { id: pokemonId, species: speciesNumber, level: pokemonLevel, hp } = pokemon;
  const joinedParty = joinParty(tx, pokemon);
  const message = `${nameOf(pokemon)} ${joinedParty ? 'joins your party' : 'is kept in your Pokédex'}.`;
  emit(tx, PokemonCaught, message, {
    battleId,
    pokemonId,
    speciesNumber,
    pokemonLevel,
    hp,
    ball,
    joinedParty,
  });
  countInWorld(tx, captureCount);
  const news = `${nameOf(pokemon)} (level ${pokemonLevel}) is caught!`;
  announce(tx, captureNews, { message: news, playerId: tx.id, battleId, facts: wildFactsOf(pokemon) });
}

export function throwBall(context: Context, args: TurnArgs & { ball: BallKind }): Promise<Played> {
  const { ball } = args;
  return playTurn(context, 'throwBall', args, (tx, battle) => {
    const { play, bag } = throwAt(battle.pokemon, bagOf(tx), ball, chanceOf(tx));
    tx.set(bagPart, bag);
    const pokemon = play.outcome === 'CAPTURED' ? keep(tx, battle.pokemon, ball) : undefined;
    const played = recordTurn(tx, { ...battle, caughtPokemonId: pokemon?.id }, play);
    emit(tx, BallThrown, play.log.join(' '), { ...factsOf(played.turn), ball, ballsLeft: bag[ball] ?? 0 });
    if (pokemon) welcome(tx, pokemon, ball, played.turn.battleId);
    return played;
  });
}

export function strike(context: Context, args: TurnArgs & { pokemonId?: string | null }): Promise<Played> {
  return playTurn(context, 'strike', args, (tx, battle) => {
    const striker = chooseStriker(partyOf(tx), args.pokemonId ?? undefined);
    const { play, strikerHp: hp } = strikeAt(battle.pokemon, striker);
    updatePokemon(tx, { ...striker, hp });
    const played = recordTurn(tx, battle, play);
    const facts = { ...factsOf(played.turn), pokemonId: striker.id, hp, wildHp: play.wildHp };
    emit(tx, PokemonStruck, play.log.join(' '), facts);
    return played;
  });
}

export function flee(context: Context, args: TurnArgs): Promise<Played> {
  return playTurn(context, 'flee', args, (tx, battle) => {
    const played = recordTurn(tx, battle, leave(battle.pokemon));
    emit(tx, TrainerFled, played.turn.log.join(' '), factsOf(played.turn));
    return played;
  });
}
