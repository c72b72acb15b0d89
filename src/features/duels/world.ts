import {
  type Board,
  defineBoard,
  defineWorldEvent,
  defineWorldStat,
  type WorldEventKind,
  type WorldStat,
} from '../../kit/index.ts';

export const duelRating: Board = defineBoard(
  'DUEL_RATING',
  'Their Elo rating, once they have finished a rated duel.',
);
export const duelCount: WorldStat = defineWorldStat('duels', 'Duels that have started.');
export const startNews: WorldEventKind = defineWorldEvent('DUEL_STARTED', 'A duel began.');
export const endNews: WorldEventKind = defineWorldEvent('DUEL_ENDED', 'A duel that had begun is over.');
