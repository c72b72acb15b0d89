import { expect, test, vi } from 'vitest';
import {
  AccountDocument,
  ChangePasswordDocument,
  DeletePlayerDocument,
  MeDocument,
  PlayerEventsDocument,
  RegisterDocument,
  SignInDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import {
  crashAt,
  holdCommit,
  newCredentials,
  newMember,
  newReader,
  password,
  setsPart,
  signIn,
} from './members.ts';

const next = 'a different password';
const wrong = {
  __typename: 'GameError',
  code: 'WRONG_CREDENTIALS',
  message: 'The username or the password is wrong.',
  field: null,
};

onEachStore('usernames and passwords', {}, (world) => {
  test('a guest who registers can sign in elsewhere, in any letter case and after a restart', async () => {
    const guest = await world.newPlayer();
    expect((await guest.get(AccountDocument)).username).toBeNull();
    const events = guest.subscribe(PlayerEventsDocument, { after: 0 });

    ok(await guest.get(RegisterDocument, { username: ' Zoë Straße ', password: 'crème brûlée' }));
    expect(await events.take(1)).toMatchObject([{ __typename: 'PlayerRegistered' }]);
    await world.restart();

    const typed = { username: 'ZOË STRASSE'.normalize('NFD'), password: 'crème brûlée'.normalize('NFD') };
    const phone = await signIn(world.api, typed);
    expect(await phone.get(AccountDocument)).toMatchObject({ id: guest.id, username: 'Zoë Straße' });
  });

  test('of players who race for a username, one gets it', async () => {
    const node = world.store === 'redis' ? await world.addNode() : world;
    const players = [await world.newPlayer(), (await world.newPlayer()).via(node)];
    const results = await Promise.all(
      players.map((player, index) =>
        player.get(RegisterDocument, { username: ['red', 'RED'][index], password }),
      ),
    );

    const winner = results.findIndex((result) => result.__typename === 'PlayerSuccess');
    expect(results[1 - winner]).toMatchObject({ code: 'USERNAME_TAKEN', field: 'username' });
    expect((await (await signIn(world.api, { username: 'Red', password })).get(MeDocument)).id).toBe(
      players[winner].id,
    );
    expect((await players[1 - winner].get(AccountDocument)).username).toBeNull();
  });

  test('a change of password succeeds when its own session repeats it, at once or later, and for no other', async () => {
    const { player, credentials } = await newMember(world);
    const change = (from) => from.get(ChangePasswordDocument, { current: password, next });
    for (const result of [...(await Promise.all([change(player), change(player)])), await change(player)])
      ok(result);

    const phone = await signIn(world.api, { ...credentials, password: next });
    expect(await change(phone)).toMatchObject({ code: 'WRONG_CREDENTIALS' });
    expect(
      await player.get(ChangePasswordDocument, { current: password, next: 'a third password' }),
    ).toMatchObject({ code: 'WRONG_CREDENTIALS' });
    ok(await change(player));
    expect((await phone.get(MeDocument)).id).toBe(player.id);
  });

  test('a new password ends every other session, and the old one opens nothing', async () => {
    const { player, credentials } = await newMember(world);
    const others = [await signIn(world.api, credentials), await newReader(player)];

    const changed = ok(await player.get(ChangePasswordDocument, { current: password, next }));

    expect(changed.player.sessions).toMatchObject([{ isCurrent: true }]);
    for (const other of others) expect(await other.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    expect(await world.api.get(SignInDocument, credentials)).toEqual(wrong);
    ok(await world.api.get(SignInDocument, { ...credentials, password: next }));
  });
});

onStore('embedded', 'refused credentials', {}, (world) => {
  test.each([
    ['username', ' '],
    ['username', 'x'.repeat(65)],
    ['username', 'two\nlines'],
    ['password', 'seven77'],
    ['password', 'x'.repeat(257)],
  ])('a bad %s is refused by name (%#)', async (field, value) => {
    const result = await (await world.newPlayer()).get(RegisterDocument, {
      ...newCredentials(),
      [field]: value,
    });
    expect(result).toMatchObject({ code: 'INVALID_INPUT', field });
  });

  test('an unknown name and a wrong password get the same answer', async () => {
    const { credentials } = await newMember(world);
    const long = 'x'.repeat(100_000);
    for (const change of [
      { username: 'nobody' },
      { password: next },
      { username: long },
      { password: long },
    ]) {
      expect(await world.api.get(SignInDocument, { ...credentials, ...change })).toEqual(wrong);
    }
  });

  test('registering again changes neither the username nor the password', async () => {
    const { player, credentials } = await newMember(world);
    for (const field of ['username', 'password']) {
      const result = await player.get(RegisterDocument, { ...credentials, [field]: next });
      expect(result).toMatchObject({ code: 'INVALID_INPUT', field });
    }
    expect(ok(await world.api.get(SignInDocument, credentials)).player.id).toBe(player.id);
  });

  test('a refused change of password ends no session', async () => {
    const { player } = await newMember(world);
    const reader = await newReader(player);
    const change = (who, current, next) => who.get(ChangePasswordDocument, { current, next });

    expect(await change(player, 'not this', next)).toMatchObject({
      code: 'WRONG_CREDENTIALS',
      field: 'current',
    });
    expect(await change(player, password, 'short')).toMatchObject({ code: 'INVALID_INPUT', field: 'next' });
    expect(await change(await world.newPlayer(), password, next)).toMatchObject({ code: 'INVALID_INPUT' });
    expect((await reader.get(AccountDocument)).sessions).toHaveLength(2);
  });
});

onStore('redis', 'credentials through crashes and races', {}, (world) => {
  test.each([
    ['before', 'claim'],
    ['after', 'claim'],
    ['before', 'account'],
    ['after', 'account'],
  ])('a registration cut short %s its %s is committed succeeds when repeated', async (when, part) => {
    const [player, credentials] = [await world.newPlayer(), newCredentials()];
    void crashAt(world, setsPart(part), when);
    expect(await player.errorCode(RegisterDocument, credentials)).toBe('UNAVAILABLE');

    ok(await player.get(RegisterDocument, credentials));
    expect(ok(await world.api.get(SignInDocument, credentials)).player).toMatchObject({
      id: player.id,
      sequence: 1,
    });
  });

  test('a registration and its retry both succeed when they run side by side', async () => {
    const [player, credentials] = [await world.newPlayer(), newCredentials()];
    const results = await Promise.all([1, 2].map(() => player.get(RegisterDocument, credentials)));
    expect(results.map((result) => ok(result).player.username)).toEqual([
      credentials.username,
      credentials.username,
    ]);
  });

  test('an unconfirmed claim opens nothing and is freed, and a stalled registration cannot confirm it then', async () => {
    const other = await world.addNode();
    const kept = await newMember(world);
    const [slow, quick] = [await world.newPlayer(), (await world.newPlayer()).via(other)];
    const credentials = newCredentials();
    const held = holdCommit(world, setsPart('account'));
    const stalled = slow.errorCode(RegisterDocument, credentials);
    await held.reached;
    // The stalled node would queue the task behind the held command, so only the other may claim tasks.
    const tasks = vi.spyOn(world.game.store, 'claimTasks').mockResolvedValue({ tasks: [], nextInMs: null });

    expect(await quick.get(SignInDocument, credentials)).toEqual(wrong);
    await expect
      .poll(async () => (await quick.get(RegisterDocument, credentials)).__typename, { interval: 1000 })
      .toBe('PlayerSuccess');
    held.release();
    tasks.mockRestore();

    expect(await stalled).toBe('UNAVAILABLE');
    expect(await slow.get(RegisterDocument, credentials)).toMatchObject({ code: 'USERNAME_TAKEN' });
    ok(await slow.get(RegisterDocument, newCredentials()));
    expect(ok(await world.api.get(SignInDocument, kept.credentials)).player.id).toBe(kept.player.id);
  });

  test.each([
    ['a change of password', (player) => player.get(ChangePasswordDocument, { current: password, next })],
    ['a deletion', (player) => player.get(DeletePlayerDocument)],
  ])('a sign-in that %s overtakes does not survive it', async (_, overtake) => {
    const { player, credentials } = await newMember(world);
    const other = await world.addNode();
    const held = holdCommit(world, ({ aggregate }) => aggregate === `player:${player.id}`);
    const racing = world.api.get(SignInDocument, credentials);
    await held.reached;

    ok(await overtake(player.via(other)));
    held.release();

    expect(await racing).toEqual(wrong);
  });
});
