import { refuse } from '../../kit/index.ts';
import { locked } from '../capture/index.ts';
import { type CaughtPokemon, evolutionsOf, MAX_LEVEL, maxHp, nameOf, speciesOf } from '../pokedex/index.ts';
import { notEnoughCandy } from './refusals.ts';

export interface Evolution {
  into: number;
  level: number;
}

/** `otherwise` is the level for those that ask for something else in the original games. */
export function evolutionsAt(species: number, otherwise: number): Evolution[] {
  return evolutionsOf(species).map(({ into, level }) => ({ into, level: level ?? otherwise }));
}

/** It keeps the damage that it had: growing neither wakes one that has fainted, nor makes one faint. */
function changed(pokemon: CaughtPokemon, change: { level: number } | { species: number }): CaughtPokemon {
  const next = { ...pokemon, ...change };
  return { ...next, hp: pokemon.hp && Math.max(1, pokemon.hp + maxHp(next) - maxHp(pokemon)) };
}

export function train(pokemon: CaughtPokemon, levels: number, candy: number): CaughtPokemon {
  if (levels < 1) throw refuse.invalidInput(`\`levels\` must be 1 or more, not ${levels}.`, 'levels');
  if (pokemon.level + levels > MAX_LEVEL)
    throw refuse.limitReached(
      `${nameOf(pokemon)} is at level ${pokemon.level}, and none grows past ${MAX_LEVEL}.`,
      'levels',
    );
  if (levels > candy)
    throw notEnoughCandy(`That takes ${levels} candy and you have ${candy}. Tick a goal to earn more.`);
  return changed(pokemon, { level: pokemon.level + levels });
}

export function evolve(pokemon: CaughtPokemon, into: number, otherwise: number): CaughtPokemon {
  const ways = evolutionsAt(pokemon.species, otherwise);
  const way = ways.find((each) => each.into === into);
  const name = nameOf(pokemon);
  if (!way) {
    const choices = ways.map((each) => `${speciesOf(each.into).name} (${each.into})`).join(' or ');
    throw refuse.invalidInput(
      choices ? `${name} evolves only into ${choices}.` : `${name} does not evolve.`,
      'into',
    );
  }
  if (pokemon.level < way.level) {
    const message = `${name} evolves into ${speciesOf(into).name} from level ${way.level}. It is at ${pokemon.level}: train it first.`;
    throw locked(message, 'into');
  }
  return changed(pokemon, { species: into });
}
