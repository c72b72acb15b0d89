import {
  AccountDocument,
  CreatePlayerDocument,
  RegisterDocument,
  SignInDocument,
  unwrap,
} from '../client/index.ts';
import { type Action, attempt, type Game, menu } from './game.ts';
import { choice } from './screen.ts';

function playAs({ client, remember }: Game, token: string): void {
  remember(token);
  client.setToken(token);
}

async function createPlayer(game: Game): Promise<void> {
  const name = await game.screen.ask('Your name');
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const create = async (zone?: string) =>
    (await game.client.request(CreatePlayerDocument, { name, timeZone: zone })).createPlayer;
  let result = await create(timeZone);
  // A machine's zone may be one that the server does not know.
  if (result.__typename === 'GameError' && result.field === 'timeZone') result = await create();
  playAs(game, unwrap(result).token);
}

async function signIn(game: Game): Promise<void> {
  const username = await game.screen.ask('Username');
  if (!username) return;
  const password = await game.screen.askSecret('Password');
  playAs(game, unwrap((await game.client.request(SignInDocument, { username, password })).signIn).token);
}

async function register({ client, screen }: Game): Promise<void> {
  const username = await screen.ask('Username');
  if (!username) return;
  const password = await screen.askSecret('Password');
  if (password !== (await screen.askSecret('Password again')))
    return screen.note('The two passwords differ.');
  unwrap((await client.request(RegisterDocument, { username, password })).register);
}

/** Until there is a player. False if the user quits first. */
export async function welcome(game: Game): Promise<boolean> {
  while (!game.client.token) {
    game.screen.show('Welcome to Tallgrass');
    const action = await game.screen.choose<Action | undefined>([
      choice('n', 'new player', createPlayer),
      choice('s', 'sign in', signIn),
      choice('q', 'quit', undefined),
    ]);
    if (!action) return false;
    await attempt(game, action);
  }
  return true;
}

export function accountMenu(game: Game): Promise<void> {
  const { client, screen } = game;
  return menu(game, async () => {
    const { name, username } = (await client.request(AccountDocument)).me;
    if (username) {
      screen.show('Account', [`You are ${name}, signed in as ${username}.`]);
      return [choice('s', 'sign in', signIn)];
    }
    screen.show('Account', [`You are ${name}, a guest. Register to sign in elsewhere.`]);
    const leaveGuest = async (): Promise<void> => {
      if (await screen.confirm(`There is no way back to the guest ${name}. Sign in anyway?`))
        await signIn(game);
    };
    return [choice('r', 'register', register), choice('s', 'sign in', leaveGuest)];
  });
}
