import type { GraphQLObjectType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import {
  AccountDocument,
  AdminGrantCoinsDocument,
  CreateDuelDocument,
  CreateTokenDocument,
  TrainerDocument,
} from '../../../src/client/generated.ts';
import { Api, ok } from '../../support/api.ts';
import { schema } from '../../support/schema.ts';
import { onStore } from '../../support/world.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { create as createGuild } from '../guilds/guildmates.ts';
import { catchOne, earn, meet, recruit, rules, startDuel } from '../rankings/players.ts';
import { operationFor, typesBehind } from './every-field.ts';
import { newMember, newReader, password } from './members.ts';

// A new root field, or a new field that can be reached without a token, fails here until it is listed.

/**
 * Who may use each root field, the arguments to try it with, and for a mutation the refusal that another
 * player must get. `$name` is something of the owner's, except `$own`, which is the caller's character.
 */
const roots: Record<
  string,
  [access: 'public' | 'private' | 'members' | 'admin', args?: string, refusal?: string]
> = {
  'Query.admin': ['admin'],
  'Query.battle': ['public', 'id: $duel'],
  'Query.characters': ['private'],
  'Query.duels': ['public', 'status: ACTIVE'],
  'Query.goals': ['private'],
  'Query.guild': ['members', 'id: $guild'],
  'Query.leaderboard': ['public', 'metric: POINTS_EARNED'],
  'Query.map': ['public'],
  'Query.me': ['private'],
  'Query.player': ['public', 'id: $player'],
  'Query.pokedex': ['private'],
  'Query.regions': ['public'],
  'Query.searchSpecies': ['public'],
  'Query.serverInfo': ['public'],
  'Query.shop': ['public'],
  'Query.species': ['public', 'number: 25'],
  'Query.worldEvents': ['public'],
  'Query.worldFeed': ['public'],
  'Query.worldHistory': ['public', 'from: "2026-01-01", to: "2026-01-31"'],
  'Query.worldStats': ['public'],

  'Subscription.battleTurns': ['public', 'battleId: $wild'],
  'Subscription.duels': ['public', 'status: ACTIVE'],
  'Subscription.guild': ['members', 'id: $guild'],
  'Subscription.latestWorldEvents': ['public'],
  'Subscription.leaderboard': ['public', 'metric: POINTS_EARNED'],
  'Subscription.playerEvents': ['private', 'after: 0'],
  'Subscription.worldEvents': ['public'],
  'Subscription.worldStats': ['public'],

  'Mutation.adminBanPlayer': ['admin', 'playerId: $player'],
  'Mutation.adminClearStanding': ['admin', 'playerId: $player, metric: POINTS_EARNED'],
  'Mutation.adminCreateRecoveryCode': ['admin', 'playerId: $player'],
  'Mutation.adminCreateWebhook': ['admin', 'url: "http://127.0.0.1:1", kinds: [CAPTURE]'],
  'Mutation.adminDeletePlayer': ['admin', 'playerId: $player'],
  'Mutation.adminDeleteWebhook': ['admin', 'webhookId: "none"'],
  'Mutation.adminGrantCoins': ['admin', 'playerId: $player, amount: 5'],
  'Mutation.adminRenamePlayer': ['admin', 'playerId: $player, name: "New"'],
  'Mutation.adminUnbanPlayer': ['admin', 'playerId: $player'],
  'Mutation.archiveGoal': ['private', 'goalId: $goal', 'NOT_FOUND'],
  'Mutation.attack': ['private', 'characterId: $own, targetId: $character', 'NOT_FOUND'],
  'Mutation.buyBalls': ['private', 'ball: POKE', 'IN_BATTLE'],
  'Mutation.castSpell': ['private', 'characterId: $character, spell: "Zap", manaCost: 1', 'NOT_FOUND'],
  'Mutation.changePassword': ['private', `current: "${password}", next: "something else"`, 'INVALID_INPUT'],
  'Mutation.createCharacter': ['private', 'name: "New", class: MAGE'],
  'Mutation.createDuel': ['private', 'characterIds: [$character]', 'NOT_FOUND'],
  'Mutation.createGoal': ['private', 'input: { kind: SIMPLE, name: "New", points: 1 }'],
  'Mutation.createGuild': ['private', 'name: "New"'],
  'Mutation.createPlayer': ['public', 'name: "New"'],
  'Mutation.createReadToken': ['private', 'label: "New"'],
  'Mutation.createRecoveryCode': ['private', `password: "${password}"`, 'INVALID_INPUT'],
  'Mutation.createStreamTicket': ['private'],
  'Mutation.createToken': ['private', 'label: "New", scopes: ["goals:read"]'],
  'Mutation.createWallToken': ['private', 'guildId: $guild', 'NOT_FOUND'],
  'Mutation.damage': ['private', 'characterId: $character, amount: 50', 'NOT_FOUND'],
  'Mutation.declineDuel': ['private', 'duelId: $invitation', 'NOT_FOUND'],
  'Mutation.deleteCharacter': ['private', 'characterId: $character', 'NOT_FOUND'],
  'Mutation.deleteGoal': ['private', 'goalId: $goal', 'NOT_FOUND'],
  'Mutation.deletePlayer': ['private'],
  'Mutation.evolvePokemon': ['private', 'pokemonId: $pokemon, into: 2', 'NOT_FOUND'],
  'Mutation.findDuel': ['private', 'characterIds: [$character]', 'NOT_FOUND'],
  'Mutation.flee': ['private'],
  'Mutation.forfeitDuel': ['private', 'duelId: $duel', 'NOT_FOUND'],
  'Mutation.handOverGuild': ['private', 'guildId: $guild, playerId: $player', 'NOT_FOUND'],
  'Mutation.heal': ['private', 'characterId: $character, amount: 5', 'NOT_FOUND'],
  'Mutation.importGoals': ['private', 'text: "1\\nEternalGoal:New,,1", mode: REPLACE'],
  'Mutation.joinDuel': ['private', 'duelId: $invitation, characterIds: [$own]', 'DUEL_NOT_OPEN'],
  'Mutation.joinGuild': ['private', 'code: "a guess"', 'NOT_FOUND'],
  'Mutation.leaveGuild': ['private', 'guildId: $guild', 'NOT_FOUND'],
  'Mutation.move': ['private', 'direction: RIGHT', 'IN_BATTLE'],
  'Mutation.playDuelTurn': ['private', 'duelId: $duel, action: ATTACK, targetId: $fighter', 'NOT_YOUR_TURN'],
  'Mutation.recordEvent': ['private', 'goalId: $goal', 'NOT_FOUND'],
  'Mutation.recoverAccount': [
    'public',
    `username: $username, code: "a guess", password: "${password}"`,
    'WRONG_CREDENTIALS',
  ],
  'Mutation.register': ['private', `username: $username, password: "${password}"`, 'USERNAME_TAKEN'],
  'Mutation.removeGuildMember': ['private', 'guildId: $guild, playerId: $player', 'NOT_FOUND'],
  'Mutation.resetJoinCode': ['private', 'guildId: $guild', 'NOT_FOUND'],
  'Mutation.restCharacter': ['private', 'characterId: $character', 'NOT_FOUND'],
  'Mutation.setParty': ['private', 'pokemonIds: [$pokemon]', 'NOT_FOUND'],
  'Mutation.signIn': ['public', 'username: $username, password: "a wrong guess"', 'WRONG_CREDENTIALS'],
  'Mutation.signInWithToken': ['public', 'token: "none"', 'WRONG_CREDENTIALS'],
  'Mutation.signOut': ['private', 'sessionId: $session', 'NOT_FOUND'],
  'Mutation.skipDay': ['private', 'goalId: $goal, day: $today', 'NOT_FOUND'],
  'Mutation.startRaid': ['private', 'guildId: $guild', 'NOT_FOUND'],
  'Mutation.strike': ['private', 'pokemonId: $pokemon', 'NOT_FOUND'],
  'Mutation.throwBall': ['private', 'ball: POKE'],
  'Mutation.trainPokemon': ['private', 'pokemonId: $pokemon', 'NOT_FOUND'],
  'Mutation.travel': ['private', 'region: 2', 'IN_BATTLE'],
  'Mutation.undoRecord': ['private', 'recordId: $record', 'NOT_FOUND'],
  'Mutation.updateGoal': ['private', 'goalId: $goal, input: { name: "New" }', 'NOT_FOUND'],
  'Mutation.updatePlayer': ['private', 'name: "New"'],
  'Mutation.withdrawDuel': ['private', 'duelId: $invitation', 'NOT_FOUND'],
};

const innerArgs = {
  'ChecklistGoal.days': 'from: "2026-01-01", to: "2026-01-02"',
  'EternalGoal.days': 'from: "2026-01-01", to: "2026-01-02"',
  'SimpleGoal.days': 'from: "2026-01-01", to: "2026-01-02"',
  'Guild.leaderboard': 'metric: CHECK_INS',
  'Player.checkIns': 'from: "2026-01-01", to: "2026-01-02"',
  'Player.goal': 'id: $goal',
  'Player.pointsByDay': 'from: "2000-01-01", to: "2099-12-31"',
  'Player.rank': 'metric: POINTS_EARNED',
  'Pokedex.entry': 'number: 25',
};

/** All that a public query or subscription can lead to. Every other type lies behind a token. */
const publicFields = {
  BallOdds: 'ball chance',
  BallOffer: 'ball description name price',
  BaseStats: 'attack defense hp specialAttack specialDefense speed',
  Duel: 'activeFighter deadline endReason fury id invitee legalMoves rules sides status turnCount turns winningSide',
  DuelConnection: 'edges nodes pageInfo totalCount',
  DuelEdge: 'cursor node',
  DuelSide: 'fighters isBot player ratingChange',
  DuelTurn:
    'activeFighterId actorId amount at battleId cursor deadline duelAction endReason fighters fury isFinal log number targetId winningSide',
  DuelMove: 'action description targetId',
  Evolution: 'into level',
  Region: 'name number speciesNeeded',
  Fighter: 'attackPower class conditions defense health id isAlive mana maxHealth maxMana name',
  FighterState: 'conditions fighterId health mana side',
  Leaderboard: 'from metric rows to',
  LeaderboardRow: 'player rank value',
  Login: 'clientId issuer',
  MutationInfo: 'name takesKey',
  PageInfo: 'endCursor hasNextPage hasPreviousPage startCursor',
  Pokemon: 'caughtAt caughtWith hp id level maxHp species',
  Profile: 'id name',
  // `battle` and `battleTurns` give these two only to their guild.
  Raid: 'boss endsAt fighterIds hp id maxHp nextAt status turnCount turns',
  RaidTurn: 'at battleId cursor damage hp isFinal log number player',
  ResumeInfo: 'argument argumentType field newest numberArgument',
  Scope: 'description name',
  ServerInfo: 'boards features login mutations now scopes signUp subscriptions',
  Species: 'baseStats evolutions evolvesFrom generation id name number rarity regions types weightKg',
  SpeciesConnection: 'edges nodes pageInfo totalCount',
  SpeciesEdge: 'cursor node',
  SubscriptionInfo: 'isPublic name resume',
  WildBattle: 'caughtPokemonId id odds outcome pokemon status trainer turnCount turns',
  WildTurn: 'action at ball battleId chance cursor isFinal log number outcome wildHp',
  WorldDay: 'captures day duels encounters goalRecords players',
  WorldEvent: 'at battleId cursor id kind message opponent player pokemonLevel species winner',
  WorldFeed: 'cursor kinds',
  WorldMap: 'height rows width',
  WorldStats: 'captures duels encounters goalRecords players',
};

const rootFields = ['Query', 'Subscription', 'Mutation'].flatMap((kind) => {
  const root = schema.getType(kind) as GraphQLObjectType;
  return Object.values(root.getFields()).map((field) => ({
    name: `${kind}.${field.name}`,
    kind,
    root,
    field,
  }));
});

test('every root field is classified', () => {
  expect(rootFields.map(({ name }) => name).sort()).toEqual(Object.keys(roots).sort());
});

test('public queries and subscriptions lead only to the fields listed as public', () => {
  const open = rootFields.filter(({ name, kind }) => kind !== 'Mutation' && roots[name]?.[0] === 'public');
  const types = open.flatMap(({ field }) => [...typesBehind(field)]);
  const fields = types.map((type) => [type.name, Object.keys(type.getFields()).sort().join(' ')]);
  expect(Object.fromEntries(fields)).toEqual(publicFields);
});

// No token here is a JWT, so the login's keys are never asked for.
const env = { ADMIN_KEY, AUTH_JWKS_URL: 'http://127.0.0.1:1', AUTH_ISSUER: 'login', AUTH_AUDIENCE: 'game' };

onStore('embedded', 'every field', { rules, env }, (world) => {
  let owner: Api;
  let reader: Api;
  let crier: Api;
  let owned: Record<string, string>;
  let secrets: RegExp;

  beforeAll(async () => {
    const { player, credentials } = await newMember(world, 'Owner');
    [owner, reader, crier] = [player, await newReader(player, 'Secret label'), await world.newPlayer()];
    const { goalId: goal, recordId: record } = await earn(owner, 50, 'Secret goal', 'Secret description');
    await catchOne(owner);
    const rival = await world.newPlayer();
    const duel = await startDuel(owner, rival);
    const invite = { characterIds: [await recruit(owner)], opponentId: rival.id };
    owned = {
      player: owner.id,
      guild: (await createGuild(owner, { name: 'Secret guild' })).id,
      today: new Date().toISOString().slice(0, 10),
      goal,
      record,
      session: (await owner.get(AccountDocument)).sessions[0].id,
      username: credentials.username,
      character: await recruit(owner, 'Secret character'),
      pokemon: (await owner.get(TrainerDocument)).party[0].id,
      duel: duel.id,
      fighter: duel.sides[0].fighters[0].id,
      invitation: ok(await owner.get(CreateDuelDocument, invite)).duel.id,
      wild: await meet(owner),
    };
    secrets = new RegExp(['Secret', owned.username, owned.session].join('|'));
  });

  /** The field's value, or the code of the error that came instead. */
  async function use(caller: Api, name: string, own = 'none') {
    const { kind, root, field } = rootFields.filter((candidate) => candidate.name === name)[0];
    const operation = operationFor(root, field, (inner) =>
      (roots[inner]?.[1] ?? innerArgs[inner])?.replace(/\$(\w+)/g, (_, key) =>
        JSON.stringify(owned[key] ?? own),
      ),
    );
    if (kind !== 'Subscription') {
      const { data, errors } = await caller.raw(operation);
      return { value: data?.[field.name], error: errors?.[0].extensions.code };
    }
    const feed = caller.subscribe(operation);
    let error: string | undefined;
    void feed.ended.then((errors) => {
      error = errors?.[0].extensions.code;
    });
    // A feed that is live only needs something to tell.
    await expect.poll(async () => error ?? feed.events[0] ?? void (await earn(crier, 0))).toBeDefined();
    feed.close();
    return { value: feed.events[0], error };
  }

  const ownersState = () => use(owner, 'Query.me');

  test("the walk sees the owner's secrets when it has the owner's token", async () => {
    const state = JSON.stringify(await ownersState());
    for (const text of ['Secret label', 'Secret description', 'Secret character', owned.username]) {
      expect(state).toContain(text);
    }
  });

  test("nothing that the operator can read shows a player's goals, characters or sessions", async () => {
    // The walk meets a player's fields first in the audit log.
    ok(await operatorOf(world).get(AdminGrantCoinsDocument, { playerId: owner.id, amount: 1 }));
    const { value, error } = await use(operatorOf(world), 'Query.admin');
    expect(error).toBeUndefined();
    expect(JSON.stringify(value)).toContain(owned.username);
    expect(JSON.stringify(value)).not.toMatch(/Secret/);
    const fields = rootFields.filter(({ name }) => roots[name]?.[0] === 'admin');
    const types = fields.flatMap(({ field }) => [...typesBehind(field)].map(({ name }) => name));
    expect(types.filter((name) => /Goal|Record|Session|^Player$/.test(name))).toEqual([]);
  });

  test('a token with a scope that none of them is in reaches only the public fields, and what any token may', async () => {
    const { token } = ok(await owner.get(CreateTokenDocument, { label: 'Script', scopes: ['pokedex:read'] }));
    const before = await ownersState();
    const reached: string[] = [];
    for (const { name } of rootFields.filter(({ name }) => roots[name]?.[0] !== 'public')) {
      if (name === 'Subscription.playerEvents') continue;
      if ((await use(new Api(world.url, token), name)).error !== 'FORBIDDEN') reached.push(name);
    }
    expect(reached).toEqual(['Query.pokedex', 'Mutation.createStreamTicket']);
    expect(await ownersState()).toEqual(before);
  });

  for (const { name, kind } of rootFields) {
    const [access, , refusal] = roots[name] ?? [];
    if (access === 'admin') {
      test(`${name} is the operator's`, async () => {
        const before = await ownersState();
        const callers = [world.api, new Api(world.url, `${ADMIN_KEY}x`), owner, reader];
        const errors = await Promise.all(callers.map(async (caller) => (await use(caller, name)).error));
        expect(errors).toEqual(['UNAUTHENTICATED', 'UNAUTHENTICATED', 'FORBIDDEN', 'FORBIDDEN']);
        expect(await ownersState()).toEqual(before);
      });
      continue;
    }

    if (access === 'members') {
      test(`${name} is its members'`, async () => {
        for (const member of [owner, reader])
          expect((await use(member, name)).value.name).toBe('Secret guild');
        for (const outsider of [world.api, await world.newPlayer()])
          expect((await use(outsider, name)).value ?? null).toBeNull();
      });
      continue;
    }

    test(`${name} is ${access}`, async () => {
      const before = await ownersState();

      const anonymous = await use(world.api, name);
      expect(anonymous.error).toBe(access === 'public' ? undefined : 'UNAUTHENTICATED');
      expect(JSON.stringify(anonymous)).not.toMatch(secrets);

      const readOnly = await use(reader, name);
      const plays = kind === 'Mutation' && access === 'private' && name !== 'Mutation.createStreamTicket';
      expect(readOnly.error).toBe(plays ? 'FORBIDDEN' : undefined);

      const stranger = await world.newPlayer();
      const character = await recruit(stranger);
      if (!/setParty|Pokemon$/.test(name)) await meet(stranger);
      const foreign = await use(stranger, name, character);
      expect([foreign.error, foreign.value.code]).toEqual([undefined, refusal]);
      expect(JSON.stringify(foreign)).not.toMatch(secrets);

      expect(await ownersState()).toEqual(before);
    });
  }
});
