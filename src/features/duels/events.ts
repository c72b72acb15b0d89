import type { EventKind } from '../players/events.ts';
import type { DuelEnd } from './rules.ts';

export interface DuelFacts {
  duelId: string;
  opponentId: string | null;
}

export interface Ending {
  side: number;
  winningSide: number | null;
  endReason: DuelEnd;
  ratingChange: number | null;
  duelRating: number;
}

export const DuelCreated: EventKind<DuelFacts> = { name: 'DuelCreated' };
export const DuelOffered: EventKind<DuelFacts & { deadline: number }> = { name: 'DuelOffered' };
export const DuelStarted: EventKind<DuelFacts & { side: number }> = { name: 'DuelStarted' };
export const DuelTurnStarted: EventKind<
  DuelFacts & { turnNumber: number; fighterId: string; deadline: number }
> = { name: 'DuelTurnStarted' };
export const DuelEnded: EventKind<DuelFacts & Ending> = { name: 'DuelEnded' };
