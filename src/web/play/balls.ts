import type { BallKind, WorldQuery } from '../../client/index.ts';
import type { Me } from '../state/player.ts';

export type Offers = WorldQuery['shop'];

export function held({ bag }: Me, kind: BallKind): number {
  return bag.find(({ ball }) => ball === kind)?.count ?? 0;
}

export function ballsIn({ bag }: Me): number {
  return bag.reduce((sum, { count }) => sum + count, 0);
}
