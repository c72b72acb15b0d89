import { type BallKind, balls } from './balls.ts';
import { bagFull, noSuchBall } from './refusals.ts';

export type Bag = Partial<Record<BallKind, number>>;

export function ballsIn(bag: Bag): number {
  return Object.values(bag).reduce((sum, count) => sum + count, 0);
}

export function takeBall(bag: Bag, ball: BallKind): Bag {
  const count = bag[ball] ?? 0;
  if (count === 0) throw noSuchBall(`The bag has no ${balls[ball].name}.`, 'ball');
  return { ...bag, [ball]: count - 1 };
}

export function addBalls(bag: Bag, ball: BallKind, count: number, bagSize: number): Bag {
  const room = Math.max(0, bagSize - ballsIn(bag));
  if (count > room) throw bagFull(`The bag holds ${bagSize} balls and has room for ${room}.`, 'count');
  return { ...bag, [ball]: (bag[ball] ?? 0) + count };
}
