import type { AggregateName, Game } from '../engine/game.ts';
import type { Log } from '../realtime/log.ts';
import type { Pass } from '../realtime/passes.ts';
import type { Context } from './context.ts';

/** How far a battle has come. */
export type BattleStatus = 'WAITING' | 'ACTIVE' | 'OVER';

/** What all kinds of turn store. A type with `interfaces: ['BattleTurn']` shows it. */
export interface BattleTurn {
  /** The name of its GraphQL type. */
  type: string;
  battleId: string;
  number: number;
  at: number;
  /** What happened, a sentence a line. Others read it and it is kept, so leave players' names out. */
  log: string[];
  isFinal: boolean;
}

/** What all kinds of battle have. A type with `interfaces: ['Battle']` shows it. */
export interface Battle {
  /** The name of its GraphQL type. */
  type: string;
  id: string;
  status: BattleStatus;
  turnCount: number;
}

/** How `battle`, `battleTurns` and `Battle.turns` reach a feature's battles. List it in the feature's `battles`. */
export interface BattleKind {
  /** The `type` of its battles. */
  type: string;
  /** Undefined for any id that is not of this kind. */
  find(game: Game, id: string): Promise<Battle | undefined>;
  /** For a kind that is not public. To a caller who gets no pass, the battle does not exist. */
  passFor?(context: Context, id: string): Promise<Pass | undefined>;
  /** Where the turns of one of its battles are. */
  turnsOf(id: string): { aggregate: AggregateName; log: Log<BattleTurn> };
}
