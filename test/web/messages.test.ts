import { expect, test } from 'vitest';
import {
  BuyBallsDocument,
  ChangePasswordDocument,
  CreateCharacterDocument,
  CreateDuelDocument,
  CreateGoalDocument,
  CreateReadTokenDocument,
  createClient,
  DamageDocument,
  HealDocument,
  ImportGoalsDocument,
  MeDocument,
  RegisterDocument,
  SearchSpeciesDocument,
  SetPartyDocument,
  SignInDocument,
  TallgrassError,
  UpdatePlayerDocument,
  unwrap,
} from '../../src/client/index.ts';
import { OVERLOADED } from '../../src/server/limits/turns.ts';
import { messageOf } from '../../src/web/state/messages.ts';
import { isolate, isolateNames } from '../../src/web/ui/bidi.ts';
import { onStore } from '../support/world.ts';
import { serverMessages } from './server-messages.ts';
import { recruit } from './visitors.ts';

const API_WORDS =
  /`|\b[a-z]+[A-Z]\w*|\b(?!JSON|CSV|UTF)[A-Z_]{4,}\b|\b([Ii]ds?|[Ss]ubscri\w+|cursor|mutation|argument|variables?|request|store|GraphQL)\b/;

test('no message of the server reaches a player in the words of the API', () => {
  const errors = serverMessages();
  expect(errors.length).toBeGreaterThan(120);
  expect(errors.filter(({ message }) => API_WORDS.test(message)).length).toBeGreaterThan(40);
  expect(errors.map(messageOf).filter((text) => API_WORDS.test(text))).toEqual([]);
});

test('a player is not blamed for an overloaded server', () => {
  const error = new TallgrassError('RATE_LIMITED', OVERLOADED.message, { retryAfter: 1 });
  expect(messageOf(error)).toBe('The server is busy. Try again soon.');
});

/** What the app would say of the failure of one request. */
function told(url: string, token: string | undefined, document, variables = {}) {
  return createClient({ url, token, retryForMs: 0 })
    .request<Record<string, { __typename: string }>>(document, variables)
    .then((data) => unwrap(Object.values(data)[0]))
    .then(() => 'It succeeded.', messageOf);
}

onStore('embedded', 'what a player is told', {}, (world) => {
  const goal = { kind: 'SIMPLE', name: 'Run', points: 2 ** 31 };
  test.for([
    ['The name must not be blank.', UpdatePlayerDocument, { name: ' ' }],
    ['The name is too long: use at most 64 characters.', UpdatePlayerDocument, { name: 'x'.repeat(65) }],
    [
      'That time zone is not known. Choose one from the list, such as Europe/Lisbon.',
      UpdatePlayerDocument,
      { timeZone: 'Mars' },
    ],
    ['The password must have 8 to 256 characters.', RegisterDocument, { username: 'ash', password: 'x' }],
    [
      'A guest has no password to change. Register first.',
      ChangePasswordDocument,
      { current: 'a', next: 'b' },
    ],
    ['The username or the password is wrong.', SignInDocument, { username: 'ash', password: 'wrong horse' }],
    ['What it is for must not be blank.', CreateReadTokenDocument, { label: ' ' }],
    ['The name must be one line of plain text.', CreateCharacterDocument, { name: 'a\tb', class: 'MAGE' }],
    ['That character is no longer yours.', DamageDocument, { characterId: 'gone', amount: 1 }],
    ['A team has 1 to 3 characters.', CreateDuelDocument, { characterIds: [] }],
    ['A party holds 6 Pokémon. Take one out first.', SetPartyDocument, { pokemonIds: [...'1234567'] }],
    ['The number of balls must be 1 or more, not 0.', BuyBallsDocument, { ball: 'MASTER', count: 0 }],
    ['The search is too long: use at most 100 characters.', SearchSpeciesDocument, { text: 'x'.repeat(999) }],
    ['The file is empty.', ImportGoalsDocument, { text: '' }],
    [
      'The server could not take that. Check it, or reload and try again.',
      CreateGoalDocument,
      { input: goal },
    ],
    ['This screen is out of date. Reload it, and try again.', '{ noSuchField }', {}],
  ] as const)('%s', async ([text, document, variables]) => {
    expect(await told(world.url, (await world.newPlayer()).token, document, variables)).toBe(text);
  });

  test('a session that has ended is not called a token', async () => {
    expect(await told(world.url, 'stale', MeDocument)).toBe('Your session has ended. Sign in again.');
  });

  test.for([
    ['`name` theId', '`name` theId'],
    ['שרה', '\u2068שרה\u2069'],
  ])('the name %s stays as its player wrote it', async ([name, shown]) => {
    const player = await world.newPlayer();
    const characterId = await recruit(player, name, 'WARRIOR');
    expect(await told(world.url, player.token, HealDocument, { characterId, amount: 1 })).toBe(
      `${shown} the Warrior cannot heal. A Mage can.`,
    );
  });
});

onStore('embedded', 'what a player is told of a limit', { env: { RATE_LIMIT: 'on' } }, (world) => {
  test('too many wrong passwords give the time to wait', async () => {
    const guess = () =>
      told(world.url, undefined, SignInDocument, { username: 'ash', password: 'wrong horse' });
    await expect.poll(guess).toMatch(/^Too many password attempts\. Try again in \d+ (second|minute)s?\.$/);
  });
});

test('only what runs from right to left is fenced off, a name at a time', () => {
  expect(isolateNames('علي بابا takes 25 damage from שרה: 3 left')).toBe(
    '\u2068علي بابا\u2069 takes 25 damage from \u2068שרה\u2069: 3 left',
  );
  expect(['Ada', 'שרה 2!', 'a\u202eb'].map(isolate)).toEqual(['Ada', '\u2068שרה 2!\u2069', 'ab']);
});
