import {
  BuyBallsDocument,
  FleeDocument,
  MoveDocument,
  ThrowBallDocument,
  TrainerDocument,
  unwrap,
} from '../../src/client/index.ts';
import { type Bot, pick, think } from './bot.ts';

const STEPS = [
  ['UP', 0, -1],
  ['DOWN', 0, 1],
  ['LEFT', -1, 0],
  ['RIGHT', 1, 0],
] as const;

/** One action on the map: a throw in a battle, a purchase with an empty bag, or a step towards grass. */
export async function explore({ client }: Bot, rows: string[], signal: AbortSignal): Promise<void> {
  await think(1500, signal);
  const { position, bag, battle, coins } = (await client.request(TrainerDocument)).me;
  if (battle && bag.length > 0) {
    unwrap((await client.request(ThrowBallDocument, { ball: pick(bag).ball })).throwBall);
  } else if (battle) unwrap((await client.request(FleeDocument)).flee);
  else if (bag.length === 0 && coins >= 100) {
    const ball = pick(['POKE', 'GREAT', 'HEAL'] as const);
    unwrap((await client.request(BuyBallsDocument, { ball, count: 4 })).buyBalls);
  } else {
    const onto = (tiles: string) =>
      STEPS.filter(([, dx, dy]) => tiles.includes(rows[position.y + dy]?.[position.x + dx] ?? '#'));
    const [direction] = pick([onto('w'), onto('.'), onto('C')].find((steps) => steps.length > 0) ?? STEPS);
    unwrap((await client.request(MoveDocument, { direction })).move);
  }
}
