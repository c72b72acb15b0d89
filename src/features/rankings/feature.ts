import type { Feature } from '../../engine/game.ts';

export const rankings: Feature = {};
