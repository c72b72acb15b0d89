import './graphql/character.ts';
import './graphql/events.ts';
import './graphql/mutations.ts';
import type { Feature } from '../../engine/game.ts';

export const characters: Feature = {};
