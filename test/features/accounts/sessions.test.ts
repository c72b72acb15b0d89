import { expect, test } from 'vitest';
import {
  AccountDocument,
  CreateReadTokenDocument,
  MeDocument,
  SignOutDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { addSession, allSessions } from '../../../src/core/players/sessions.ts';
import { DAY, MINUTE } from '../../../src/kernel/clock.ts';
import { type Api, ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newMember, newReader, signIn } from './members.ts';

const HOUR = 60 * MINUTE;

onEachStore('sessions', {}, (world) => {
  const sessionsOf = async (player: Api) => (await player.get(AccountDocument)).sessions;

  test('each client can tell its own in the list', async () => {
    const { player, credentials } = await newMember(world);
    const phone = await signIn(world.api, credentials);
    const reader = await newReader(player, ' Wall screen ');

    expect(await sessionsOf(phone)).toMatchObject([
      { label: null, readOnly: false, isCurrent: false },
      { label: null, readOnly: false, isCurrent: true, id: phone.sessionId },
      { label: 'Wall screen', readOnly: true, isCurrent: false, id: reader.sessionId },
    ]);
  });

  test('signing out ends the session named, or else the calling one', async () => {
    const player = await world.newPlayer();
    const reader = await newReader(player);
    const { sessionId } = reader;

    expect(ok(await player.get(SignOutDocument, { sessionId })).id).toBe(sessionId);
    expect(await reader.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    for (const unknown of [sessionId, '', '\0', 'x'.repeat(5000)]) {
      const result = await player.get(SignOutDocument, { sessionId: unknown });
      expect(result).toMatchObject({ code: 'NOT_FOUND', field: 'sessionId' });
    }

    ok(await player.get(SignOutDocument));
    expect(await player.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
  });

  test('a read-only token signs itself out, and no other', async () => {
    const player = await world.newPlayer();
    const reader = await newReader(player);
    const [full] = await sessionsOf(player);

    expect(await reader.errorCode(SignOutDocument, { sessionId: full.id })).toBe('FORBIDDEN');
    world.advance(2 * DAY);
    expect(ok(await reader.get(SignOutDocument)).id).toBe(reader.sessionId);
    expect(await sessionsOf(player)).toMatchObject([{ id: full.id }]);
  });

  test('a session lasts 180 days from its last use, by a query or a mutation', async () => {
    const player = await world.newPlayer();
    const idle = await newReader(player);
    world.advance(179 * DAY);
    expect(await sessionsOf(player)).toHaveLength(2);
    world.advance(179 * DAY);
    ok(await player.get(UpdatePlayerDocument, { name: 'Still here' }));
    expect(await idle.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    world.advance(179 * DAY);
    expect(await sessionsOf(player)).toHaveLength(1);
    world.advance(180 * DAY);
    expect(await player.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
  });

  test('the expiry moves at most once a day', async () => {
    const player = await world.newPlayer();
    const expiry = async () => Date.parse((await sessionsOf(player))[0].expiresAt);
    const first = await expiry();
    world.advance(23 * HOUR);
    expect(await expiry()).toBe(first);
    world.advance(2 * HOUR);
    expect(await expiry()).toBeGreaterThanOrEqual(first + 25 * HOUR);
  });

  test('read-only tokens need a label and stop at 20, and expired ones are cleared out', async () => {
    const player = await world.newPlayer();
    const create = (label) => player.get(CreateReadTokenDocument, { label });
    expect(await create(' ')).toMatchObject({ code: 'INVALID_INPUT', field: 'label' });
    const results = await Promise.all(Array.from({ length: 21 }, () => create('Screen')));
    expect(results.filter((result) => result.__typename === 'GameError')).toMatchObject([
      { code: 'LIMIT_REACHED' },
    ]);

    world.advance(100 * DAY);
    await player.get(MeDocument);
    world.advance(100 * DAY);
    ok(await create('Screen'));
    expect(await allSessions(await world.game.aggregates.view(`player:${player.id}`))).toHaveLength(2);
  });

  test('the 51st sign-in ends the session that has been idle longest', async () => {
    const { game } = world;
    const { player, credentials } = await newMember(world);
    const reader = await newReader(player);
    const idlest = await signIn(world.api, credentials);
    world.advance(2 * DAY);
    await player.get(MeDocument);
    // Signing in 48 times would spend seconds on hashing.
    await game.aggregates.run(`player:${player.id}`, {
      decide: (tx) => {
        for (let i = 0; i < 48; i++) addSession(tx, { label: null, readOnly: false });
      },
    });

    await signIn(world.api, credentials);

    expect(await idlest.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    expect(await sessionsOf(reader)).toHaveLength(51);
    expect((await player.get(MeDocument)).id).toBe(player.id);
  });
});
