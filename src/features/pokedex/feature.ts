import './graphql/pokedex.ts';
import type { Feature } from '../../engine/game.ts';

export const pokedex: Feature = {};
