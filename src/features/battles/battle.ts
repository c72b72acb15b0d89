import type { View } from '../../engine/view.ts';
import type { Log } from '../../realtime/log.ts';

export type BattleStatus = 'WAITING' | 'ACTIVE' | 'OVER';

/** What all kinds of turn store. `type` is the name of the GraphQL type. */
export interface BattleTurn {
  type: string;
  battleId: string;
  number: number;
  at: number;
  log: string[];
  isFinal: boolean;
}

/** What all kinds of battle show. `type` is the name of the GraphQL type. */
export interface Battle {
  type: string;
  id: string;
  status: BattleStatus;
  turnCount: number;
  /** The aggregate that holds its turns. */
  home: View;
  turnLog: Log<BattleTurn>;
}
