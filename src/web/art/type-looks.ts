import type { PokemonType } from '../../client/index.ts';

interface Look {
  /** Bright enough to carry dark text. */
  colour: string;
  /** A path that stands on (0, 0): worn on the head, and at the tip of a tail. */
  emblem: string;
}

export const looks: Record<PokemonType, Look> = {
  NORMAL: { colour: '#cdb99a', emblem: 'M-6 2Q-10-6-6-9-3-6-2-4-2-12 4-13 3-8 4-4 7-8 10-7 9-1 6 2z' },
  FIRE: {
    colour: '#ff8f52',
    emblem: 'M0 2C-12 1-10-9-6-13-5-10-4-9-3-9-4-15 0-19 3-21 2-14 10-12 9-5 9 0 4 2 0 2z',
  },
  WATER: { colour: '#62b0f5', emblem: 'M0 2C-11 1-9-8 0-19 9-8 11 1 0 2z' },
  ELECTRIC: { colour: '#f9d648', emblem: 'M-3 2-1-7-8-8 4-22 2-12 9-11z' },
  GRASS: { colour: '#7bcb62', emblem: 'M0 2Q-15 0-15-13-3-13 0-3 1-18 15-18 16-2 0 2z' },
  ICE: { colour: '#93e0e3', emblem: 'M-7 2-12-10-5-7 0-20 5-7 12-10 7 2z' },
  FIGHTING: { colour: '#e8806f', emblem: 'M-7 2-10-8-4-6-3-15 2-8 8-14 7-6 12-5 7 2z' },
  POISON: { colour: '#c48be0', emblem: 'M-3 2V-4H-12C-12-19 12-19 12-4H3V2z' },
  GROUND: { colour: '#dcb064', emblem: 'M-11 3-5-9-1-4 4-13 11 3z' },
  FLYING: { colour: '#a9c0f7', emblem: 'M-2 2Q-8-14 9-19 9-14 5-12L8-11Q6-2-2 2z' },
  PSYCHIC: { colour: '#fa8ab2', emblem: 'M0-2-7-11 0-20 7-11z' },
  BUG: { colour: '#b5c842', emblem: 'M-2 2V-8Q-12-10-9-19-6-13 0-13 6-13 9-19 12-10 2-8V2z' },
  ROCK: { colour: '#bfae85', emblem: 'M-9 3-11-6-4-13 6-12 11-4 9 3z' },
  GHOST: { colour: '#a094dc', emblem: 'M0-1C-10-3-7-13 1-14 5-15 5-18 4-21 13-15 10-1 0-1z' },
  DRAGON: { colour: '#8c98fa', emblem: 'M-10 3Q-15-8-10-17-8-7-4-4L0-12 4-4Q8-7 10-17 15-8 10 3z' },
  DARK: { colour: '#9f918f', emblem: 'M-7-19C-17-8-7 2 0 2S17-8 7-19C10-4-10-4-7-19z' },
  STEEL: { colour: '#a9bcc8', emblem: 'M-3 2V-4L-8-7V-14L0-18 8-14V-7L3-4V2z' },
  FAIRY: { colour: '#f6b0e2', emblem: 'M0-2-7 1-6-6-11-11-4-12 0-19 4-12 11-11 6-6 7 1z' },
};

/** The CSS variables `--first` and `--second`, for whatever is drawn in these types' colours. */
export function tintOf([first = 'NORMAL', second = first]: readonly PokemonType[]): Record<string, string> {
  return { '--first': looks[first].colour, '--second': looks[second].colour };
}
