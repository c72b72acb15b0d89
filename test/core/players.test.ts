import { expect, test } from 'vitest';
import {
  CreatePlayerDocument,
  MeDocument,
  MoveDocument,
  PlayerEventsDocument,
  UpdatePlayerDocument,
} from '../../src/client/generated.ts';
import { Api, ok } from '../support/api.ts';
import { onEachStore } from '../support/world.ts';

onEachStore('players', {}, (world) => {
  test('a name is all that it takes, and it stays text', async () => {
    const player = await world.newPlayer({ name: '  <b>{Zoë}</b> 👩‍🚀 ' });
    expect(await player.get(MeDocument)).toEqual({
      id: player.id,
      name: '<b>{Zoë}</b> 👩‍🚀',
      timeZone: 'UTC',
      isSandbox: false,
      sequence: 0,
      coins: 0,
    });
  });

  test.each([
    [{ name: '' }, 'name'],
    [{ name: ' \t\u200b' }, 'name'],
    [{ name: 'x'.repeat(65) }, 'name'],
    [{ name: 'two\nlines' }, 'name'],
    [{ name: 'half \ud83d' }, 'name'],
    [{ name: 'Ok', timeZone: 'Mars/Olympus' }, 'timeZone'],
    [{ name: 'Ok', timeZone: '+05:30' }, 'timeZone'],
    [{ name: 'Ok', timeZone: 'BST' }, 'timeZone'],
    [{ name: 'Ok', timeZone: 'SystemV/EST5' }, 'timeZone'],
    [{ name: 'Ok', seed: 'x'.repeat(257) }, 'seed'],
  ])('%j is refused, naming %s', async (variables, field) => {
    expect(await world.api.get(CreatePlayerDocument, variables)).toMatchObject({
      code: 'INVALID_INPUT',
      field,
    });
  });

  test('an update changes only what it names, and tells the feed', async () => {
    const player = await world.newPlayer({ name: 'Before', timeZone: 'europe/lisbon' });
    expect(ok(await player.get(UpdatePlayerDocument, { name: 'After' })).player).toMatchObject({
      name: 'After',
      timeZone: 'Europe/Lisbon',
    });
    expect(ok(await player.get(UpdatePlayerDocument, { timeZone: 'Asia/Kolkata' })).player).toMatchObject({
      name: 'After',
      timeZone: 'Asia/Kolkata',
    });
    const events = await player.subscribe(PlayerEventsDocument, { after: 0 }).take(2);
    expect(events.map(({ message }) => message)).toEqual([
      'You are After, in Europe/Lisbon.',
      'You are After, in Asia/Kolkata.',
    ]);
  });

  test('a token that is missing, malformed or altered opens nothing', async () => {
    const { token } = await world.newPlayer();
    const altered = token.slice(0, -1) + (token.endsWith('0') ? '1' : '0');
    for (const api of [undefined, 'nonsense', altered].map((bad) => new Api(world.url, bad))) {
      expect(await api.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
      expect(await api.errorCode(MoveDocument, { direction: 'UP' })).toBe('UNAUTHENTICATED');
    }
  });

  test.each(['', 'k'.repeat(257)])(
    'an idempotencyKey that is empty or overlong is refused',
    async (idempotencyKey) => {
      const result = await (await world.newPlayer()).get(MoveDocument, { direction: 'UP', idempotencyKey });
      expect(result).toMatchObject({ code: 'INVALID_INPUT', field: 'idempotencyKey' });
    },
  );
});
