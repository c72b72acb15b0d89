import './graphql.ts';
import type { Feature } from '../../engine/game.ts';

export const accounts: Feature = {};
