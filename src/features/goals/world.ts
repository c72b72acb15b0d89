import {
  type Board,
  defineBoard,
  defineWorldEvent,
  defineWorldStat,
  type Handler,
  on,
  standingCleared,
  type WorldEventKind,
  type WorldStat,
} from '../../kit/index.ts';
import { setTotals } from './storage.ts';

export const pointsEarned: Board = defineBoard(
  'POINTS_EARNED',
  'Points from goal records, which players report themselves. Imported points do not count.',
  { hasPeriods: true },
);
export const resetEarned: Handler = on(standingCleared, (tx, board) => {
  if (board === pointsEarned) setTotals(tx, { earned: 0 });
});

export const recordCount: WorldStat = defineWorldStat(
  'goalRecords',
  'Goal records, less those undone. Imported ones do not count.',
);
export const completionNews: WorldEventKind = defineWorldEvent(
  'GOAL_COMPLETED',
  'A player completed a goal. Which one stays private.',
);
