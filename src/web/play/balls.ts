import type { BallKind, WorldQuery } from '../../client/index.ts';
import type { MeWith } from '../state/player.ts';

export type Offers = WorldQuery['shop'];

export function held({ bag }: MeWith<'capture'>, kind: BallKind): number {
  return bag.find(({ ball }) => ball === kind)?.count ?? 0;
}

export function ballsIn({ bag }: MeWith<'capture'>): number {
  return bag.reduce((sum, { count }) => sum + count, 0);
}
