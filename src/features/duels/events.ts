import { defineEvent, type EventKind } from '../../kit/index.ts';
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

export const DuelCreated: EventKind<DuelFacts> = defineEvent('DuelCreated');
export const DuelOffered: EventKind<DuelFacts & { deadline: number }> = defineEvent('DuelOffered');
/** Of its own kind, since a program that answers `DuelOffered` may know only classic duels. */
export const TacticalDuelOffered: EventKind<DuelFacts & { deadline: number }> =
  defineEvent('TacticalDuelOffered');
export const DuelStarted: EventKind<DuelFacts & { side: number }> = defineEvent('DuelStarted');
export const DuelTurnStarted: EventKind<
  DuelFacts & { turnNumber: number; fighterId: string; deadline: number }
> = defineEvent('DuelTurnStarted');
export const DuelEnded: EventKind<DuelFacts & Ending> = defineEvent('DuelEnded');
