import {
  type Direction,
  MeDocument,
  MoveDocument,
  TallgrassError,
  TrainerDocument,
  unwrap,
  WorldDocument,
  type WorldQuery,
} from '../client/index.ts';
import { accountMenu, welcome } from './account.ts';
import { playTurn } from './battle.ts';
import { type Action, attempt, type Game, type Host } from './game.ts';
import { goalsMenu } from './goals.ts';
import { InputEnded } from './input.ts';
import { drawMap } from './map.ts';
import { pokedexMenu } from './pokedex.ts';
import { type Choice, choice, Screen } from './screen.ts';
import { shopMenu } from './shop.ts';

function walk(direction: Direction): Action {
  return async ({ client }) => void unwrap((await client.request(MoveDocument, { direction })).move);
}

/** Each with the feature that it needs. */
const actions: [string, Choice<Action>][] = [
  ['capture', choice('w', 'up', walk('UP'))],
  ['capture', choice('a', 'left', walk('LEFT'))],
  ['capture', choice('s', 'down', walk('DOWN'))],
  ['capture', choice('d', 'right', walk('RIGHT'))],
  ['pokedex', choice('p pokedex', 'Pokédex', pokedexMenu)],
  ['goals', choice('g', 'goals', goalsMenu)],
  ['capture', choice('m', 'shop', shopMenu)],
  ['accounts', choice('u', 'account', accountMenu)],
];

/** Undefined to quit. */
function chooseAction({ screen, has }: Game): Promise<Action | undefined> {
  const offered = actions.filter(([feature]) => has(feature)).map(([, action]) => action);
  return screen.choose<Action | undefined>([...offered, choice('q', 'quit', undefined)]);
}

/** In place of the map, on a server that has none. */
async function mainMenu(game: Game): Promise<void> {
  for (;;) {
    game.screen.show('Tallgrass');
    const action = await chooseAction(game);
    if (!action) return;
    await attempt(game, action);
  }
}

/** Each view is read afresh, so that play in another window shows at the next key. */
async function roam(game: Game): Promise<void> {
  const { client, screen } = game;
  const worlds = new Map<number, WorldQuery>();
  for (;;) {
    const { me } = await client.request(TrainerDocument);
    const region = me.region.number;
    const world = worlds.get(region) ?? (await client.request(WorldDocument, { region }));
    worlds.set(region, world);
    const { map, shop } = world;
    const { battle, position, bag, coins } = me;
    if (battle) {
      await attempt(game, () => playTurn(game, me, battle, shop));
      continue;
    }
    const balls = bag.map(({ ball, count }) => `${count} ${ball}`).join(', ') || 'empty';
    screen.show(`Tallgrass (${position.x}, ${position.y})`, [
      ...drawMap(map, position),
      ' @ you  w tall grass  C camp  # blocked',
      ` ${coins} coins. Bag: ${balls}`,
    ]);
    const action = await chooseAction(game);
    if (!action) return;
    await attempt(game, action);
  }
}

async function greet({ client, screen }: Game): Promise<void> {
  try {
    screen.note(`Welcome back, ${(await client.request(MeDocument)).me.name}.`);
  } catch (error) {
    if (!(error instanceof TallgrassError && error.code === 'UNAUTHENTICATED')) throw error;
    screen.note('This server does not accept your token. Signing in or starting anew replaces it.');
    client.setToken(undefined);
  }
}

/** The terminal game, until the player quits or the input ends. */
export async function play(host: Host): Promise<void> {
  const game = { ...host, screen: new Screen(process.stdin, process.stdout) };
  try {
    if (game.client.token) await greet(game);
    if (await welcome(game)) await (game.has('capture') ? roam(game) : mainMenu(game));
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    game.screen.close();
  }
}
