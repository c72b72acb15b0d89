import type { Feature } from '../../engine/game.ts';

export const goals: Feature = {};
