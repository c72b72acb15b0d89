import {
  FleeDocument,
  StrikeDocument,
  ThrowBallDocument,
  type TrainerFieldsFragment,
  unwrap,
  type WildBattleFieldsFragment,
  type WorldQuery,
} from '../client/index.ts';
import { percent } from '../client/numbers.ts';
import type { Game } from './game.ts';
import { choice, type Line } from './screen.ts';

const BAR = 20;

function healthBar({ hp, maxHp }: { hp: number; maxHp: number }): Line {
  const full = Math.ceil((BAR * hp) / maxHp);
  return [
    ['HP ['],
    ['='.repeat(full), hp * 4 > maxHp ? 'green' : 'red'],
    [`${' '.repeat(BAR - full)}] ${hp}/${maxHp}`],
  ];
}

export async function playTurn(
  { client, screen }: Game,
  { bag, party }: TrainerFieldsFragment,
  { id, pokemon, odds }: WildBattleFieldsFragment,
  shop: WorldQuery['shop'],
): Promise<void> {
  const fighter = party.find(({ hp }) => hp > 0);
  screen.show(`Wild ${pokemon.species.name}, level ${pokemon.level}`, [
    pokemon.species.types.join(' / '),
    healthBar(pokemon),
    ...(fighter ? ['', `Your ${fighter.species.name}, level ${fighter.level}`, healthBar(fighter)] : []),
    ...(bag.length === 0 ? ['', 'Your bag is empty. Goals pay coins, and the shop sells balls.'] : []),
    '',
    [[`Others can follow: tallgrass watch ${id}`, 'dim']],
  ]);
  const throws = bag.map(({ ball, count }) => {
    // As in the shop. Were it the place in the bag, a key pressed once too often would throw a better ball.
    const number = shop.findIndex((offer) => offer.ball === ball) + 1;
    const chance = percent(odds.find((entry) => entry.ball === ball)?.chance ?? 0);
    return choice(`${number} ${ball.toLowerCase()}`, `throw ${ball} (${count} left, ${chance})`, async () => {
      return (await client.request(ThrowBallDocument, { ball })).throwBall;
    });
  });
  // No key that walks, since one may still be held down when the battle begins.
  const strike = choice('x', 'strike', async () => (await client.request(StrikeDocument)).strike);
  const leave = choice('l', 'leave', async () => (await client.request(FleeDocument)).flee);
  const act = await screen.choose([...throws, ...(fighter ? [strike] : []), leave]);
  screen.note(...unwrap(await act()).turn.log);
}
