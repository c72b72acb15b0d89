import {
  act,
  announce,
  type Context,
  chanceOf,
  countInWorld,
  emit,
  type Keyed,
  nextSerial,
  ownedId,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { maxHp, registerEncounter, speciesOwned } from '../pokedex/index.ts';
import {
  asBattle,
  battleNow,
  currentBattle,
  recordTurn,
  type WildBattle,
  type WildState,
} from './battle-store.ts';
import { PartyHealed, PokemonEncountered, TrainerMoved, TrainerTravelled } from './events.ts';
import { CAMP, campOf, type Direction, GRASS, type Position, step, tileAt } from './map.ts';
import { blocked, inBattle, locked } from './refusals.ts';
import { allRegions } from './regions.ts';
import { appear, searchGrass } from './rules.ts';
import { captureRules } from './settings.ts';
import { partyOf, positionOf, positionPart, regionOf, regionPart, updatePokemon } from './trainer.ts';
import { encounterCount, encounterNews, wildFactsOf } from './world.ts';

// What a trainer does between battles.

export interface Moved {
  position: Position;
  battle: WildBattle | undefined;
  player: View;
}

export function refuseInBattle(player: View): void {
  if (currentBattle(player)) throw inBattle('Finish the battle first: throw a ball, strike or flee.');
}

function healParty(tx: Transaction): void {
  const hurt = partyOf(tx).filter((pokemon) => pokemon.hp < maxHp(pokemon));
  if (hurt.length === 0) return;
  for (const pokemon of hurt) updatePokemon(tx, { ...pokemon, hp: maxHp(pokemon) });
  emit(tx, PartyHealed, 'Your party is healed at the camp.', { pokemonIds: hurt.map(({ id }) => id) });
}

function enterGrass(tx: Transaction): WildState | undefined {
  const found = searchGrass(regionOf(tx), tx.game.rules.of(captureRules).encounterChance, chanceOf(tx));
  if (!found) return undefined;
  const serial = nextSerial(tx, 'wild');
  const pokemon = { ...found, id: ownedId('foe', tx.id, serial) };
  const { turn, battle } = recordTurn(tx, { serial, pokemon, turnCount: 0 }, appear(pokemon));
  const { battleId, wildHp } = turn;
  const message = turn.log.join(' ');
  registerEncounter(tx, pokemon.species);
  emit(tx, PokemonEncountered, message, {
    battleId,
    speciesNumber: found.species,
    pokemonLevel: found.level,
    wildHp,
  });
  countInWorld(tx, encounterCount);
  announce(tx, encounterNews, { message, playerId: tx.id, battleId, facts: wildFactsOf(pokemon) });
  return battle;
}

export async function move(context: Context, args: Keyed & { direction: Direction }): Promise<Moved> {
  const { outcome, view: player } = await act(context, {
    name: 'move',
    args,
    decide: (tx) => {
      refuseInBattle(tx);
      const { map } = regionOf(tx);
      const position = step(map, positionOf(tx), args.direction);
      tx.set(positionPart, position);
      emit(tx, TrainerMoved, `You walk to (${position.x}, ${position.y}).`, { position });
      if (tileAt(map, position) === CAMP) healParty(tx);
      return { position, battle: tileAt(map, position) === GRASS ? enterGrass(tx) : undefined };
    },
  });
  const { position, battle } = outcome;
  return {
    position,
    player,
    battle: battle && asBattle(player, (await battleNow(player, battle.serial)) ?? battle),
  };
}

export async function travel(context: Context, args: Keyed & { region: number }): Promise<{ player: View }> {
  const regions = allRegions(context.game.rules.of(captureRules));
  const { view } = await act(context, {
    name: 'travel',
    args,
    decide: (tx) => {
      const region = regions[args.region - 1];
      if (!region) throw refuse.notFound(`The regions are numbered 1 to ${regions.length}.`, 'region');
      refuseInBattle(tx);
      const { number, name, speciesNeeded, map } = region;
      if (speciesOwned(tx) < speciesNeeded)
        throw locked(
          `${name} opens once you own ${speciesNeeded} species. You own ${speciesOwned(tx)}.`,
          'region',
        );
      if (tileAt(regionOf(tx).map, positionOf(tx)) !== CAMP)
        throw blocked('Journeys start at the camp. Walk there first.');
      const position = campOf(map);
      tx.set(regionPart, number);
      tx.set(positionPart, position);
      emit(tx, TrainerTravelled, `You travel to ${name}.`, { regionNumber: number, position });
      healParty(tx);
    },
  });
  return { player: view };
}
