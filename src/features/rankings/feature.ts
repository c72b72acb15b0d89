import './graphql/leaderboard.ts';
import './graphql/world.ts';
import type { Feature } from '../../engine/game.ts';

export const rankings: Feature = {};
