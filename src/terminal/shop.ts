import { BuyBallsDocument, TrainerDocument, unwrap, WorldDocument } from '../client/index.ts';
import { type Game, menu } from './game.ts';
import { choice, type Line } from './screen.ts';

export async function shopMenu(game: Game): Promise<void> {
  const { client, screen } = game;
  const { shop } = await client.request(WorldDocument);
  await menu(game, async () => {
    const { coins, bag } = (await client.request(TrainerDocument)).me;
    const held = (ball: string): number => bag.find((entry) => entry.ball === ball)?.count ?? 0;
    screen.show(
      `Shop: you have ${coins} coins`,
      shop.flatMap(({ ball, name, price, description }): Line[] => [
        `${name}: ${price} coins, ${held(ball)} in your bag`,
        [[`  ${description}`, 'dim']],
      ]),
    );
    return shop.map(({ ball, name }, index) =>
      choice(String(index + 1), ball, async () => {
        unwrap((await client.request(BuyBallsDocument, { ball, count: 1 })).buyBalls);
        screen.note(`You bought one ${name}.`);
      }),
    );
  });
}
