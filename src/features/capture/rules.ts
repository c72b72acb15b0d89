import { type Random, refuse } from '../../kit/index.ts';
import { effectiveness, maxHp, nameOf, type Pokemon, speciesOf, statAtLevel } from '../pokedex/index.ts';
import { type Bag, ballsIn, takeBall } from './bag.ts';
import { type BallKind, balls, catchChance } from './balls.ts';
import { between } from './dice.ts';
import { drawSpecies, type Region } from './regions.ts';

// The order of draws is frozen, for sandbox players. A step into grass draws for the encounter and, if there
// is one, for the species and then the level. A throw draws once, whatever the ball. Nothing else draws.

export const PARTY_SIZE = 6;

export type WildAction = 'APPEAR' | 'THROW' | 'STRIKE' | 'FLEE';
export type WildOutcome = 'CAPTURED' | 'FLED' | 'OUT_OF_BALLS' | 'FAINTED';

/** What one turn of a wild battle did. */
export interface Play {
  action: WildAction;
  log: string[];
  wildHp: number;
  ball?: BallKind;
  chance?: number;
  outcome?: WildOutcome;
}

export function searchGrass(
  region: Region,
  encounterChance: number,
  random: Random,
): Omit<Pokemon, 'id'> | undefined {
  if (random() >= encounterChance) return undefined;
  const species = drawSpecies(region, random);
  const level = between(random, region.levels.min, region.levels.max);
  return { species, level, hp: maxHp({ species, level }) };
}

export function appear(wild: Pokemon): Play {
  return {
    action: 'APPEAR',
    log: [`A wild ${nameOf(wild)} (level ${wild.level}) appears!`],
    wildHp: wild.hp,
  };
}

export function throwAt(wild: Pokemon, from: Bag, ball: BallKind, random: Random): { play: Play; bag: Bag } {
  const bag = takeBall(from, ball);
  const chance = catchChance(ball, wild);
  const name = nameOf(wild);
  const log = [`The trainer throws the ${balls[ball].name}.`];
  const play: Play = { action: 'THROW', log, wildHp: wild.hp, ball, chance };
  if (random() < chance)
    return { bag, play: { ...play, log: [...log, `${name} is caught!`], outcome: 'CAPTURED' } };
  log.push(`${name} breaks free!`);
  if (ballsIn(bag) > 0) return { bag, play };
  return {
    bag,
    play: { ...play, log: [...log, `No balls are left. ${name} gets away.`], outcome: 'OUT_OF_BALLS' },
  };
}

export function damageOf(attacker: Pokemon, defender: Pokemon): number {
  const [from, to] = [speciesOf(attacker.species), speciesOf(defender.species)];
  const attack = statAtLevel(from.baseStats.attack, attacker.level) + 5;
  const defense = statAtLevel(to.baseStats.defense, defender.level) + 5;
  const best = Math.max(...from.types.map((type) => effectiveness(type, to.types)));
  // (2 × level / 5 + 2) × 40 × attack / defense / 50 + 2, over one denominator so that the floor is exact.
  const numerator = (2 * attacker.level + 10) * 40 * attack + 500 * defense;
  return Math.max(1, Math.floor((numerator * best) / (250 * defense)));
}

export function chooseStriker<P extends Pokemon>(party: readonly P[], id: string | undefined): P {
  if (id === undefined) {
    const able = party.find((pokemon) => pokemon.hp > 0);
    if (able) return able;
    throw refuse.defeated('No Pokémon in the party can strike. Throw a ball or flee.');
  }
  const named = party.find((pokemon) => pokemon.id === id);
  if (!named) throw refuse.notFound('No Pokémon in the party has that id.', 'pokemonId');
  if (named.hp > 0) return named;
  throw refuse.defeated(`${nameOf(named)} has fainted. It heals at the camp.`, 'pokemonId');
}

export function strikeAt(wild: Pokemon, striker: Pokemon): { play: Play; strikerHp: number } {
  const [wildName, name] = [`wild ${nameOf(wild)}`, nameOf(striker)];
  const dealt = damageOf(striker, wild);
  const wildHp = Math.max(0, wild.hp - dealt);
  const log = [`${name} strikes the ${wildName} for ${dealt} damage.`];
  if (wildHp === 0) {
    log.push(`The ${wildName} faints.`);
    return { play: { action: 'STRIKE', log, wildHp, outcome: 'FAINTED' }, strikerHp: striker.hp };
  }
  const taken = damageOf(wild, striker);
  const strikerHp = Math.max(0, striker.hp - taken);
  log.push(`The ${wildName} hits back for ${taken} damage.`);
  if (strikerHp === 0) log.push(`${name} faints.`);
  return { play: { action: 'STRIKE', log, wildHp }, strikerHp };
}

export function leave(wild: Pokemon): Play {
  return {
    action: 'FLEE',
    log: [`The trainer leaves ${nameOf(wild)} in peace.`],
    wildHp: wild.hp,
    outcome: 'FLED',
  };
}
