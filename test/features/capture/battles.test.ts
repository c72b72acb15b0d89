import { expect, test } from 'vitest';
import {
  BattleTurnsDocument,
  CapturedPokemonDocument,
  FleeDocument,
  MoveDocument,
  SetPartyDocument,
  StrikeDocument,
  ThrowBallDocument,
  TrainerDocument,
  WildBattleReplayDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { bagOf, capture, meet, meetAndFlee, only } from './trainer.ts';

const pikachus = (level, more = {}) => ({
  rules: { capture: { map: ['Cww'], encounterChance: 1, species: only(25), levels: only(level), ...more } },
});

onEachStore('throwing', pikachus(100), (world) => {
  test('a player starts with six balls and no Pokémon, and the odds cover all seven kinds', async () => {
    const player = await world.newPlayer();
    const trainer = await player.get(TrainerDocument);
    expect([bagOf(trainer), trainer.party, trainer.battle]).toEqual([
      { POKE: 3, GREAT: 1, ULTRA: 1, MASTER: 1 },
      [],
      null,
    ]);
    const { odds } = await meet(player);
    expect(odds.map(({ ball, chance }) => `${ball} ${chance}`)).toEqual([
      'POKE 0.05',
      'GREAT 0.05',
      'ULTRA 0.05',
      'MASTER 1',
      'FAST 0.05',
      'HEAVY 0.05',
      'HEAL 0.05',
    ]);
  });

  test('a ball is used once, a miss goes on, and a catch ends the battle', async () => {
    const player = await world.newPlayer({ seed: 'unlucky' });
    const wild = (await meet(player)).pokemon;
    const miss = ok(await player.get(ThrowBallDocument, { ball: 'GREAT' }));
    expect(miss.turn).toMatchObject({
      number: 2,
      action: 'THROW',
      ball: 'GREAT',
      chance: 0.05,
      outcome: null,
      isFinal: false,
    });
    expect(await player.get(ThrowBallDocument, { ball: 'GREAT' })).toMatchObject({
      code: 'NO_SUCH_BALL',
      field: 'ball',
    });

    const hit = ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
    expect(hit.turn).toMatchObject({ number: 3, chance: 1, outcome: 'CAPTURED', isFinal: true });
    expect(hit.battle).toMatchObject({ status: 'OVER', outcome: 'CAPTURED', pokemon: wild });
    expect(hit.player).toMatchObject({
      battle: null,
      party: [{ id: hit.battle.caughtPokemonId, caughtWith: 'MASTER' }],
    });
    expect(hit.battle.caughtPokemonId).not.toBe(wild.id);
    expect(bagOf(hit.player)).toEqual({ POKE: 3, ULTRA: 1 });
  });

  test('a missed throw with an empty bag ends the battle, and the next one waits for a strike or for leaving', async () => {
    const player = await world.newPlayer({ seed: 'unlucky' });
    await capture(player);
    await meet(player);
    const outcomes = [];
    for (const ball of ['POKE', 'POKE', 'POKE', 'GREAT', 'ULTRA']) {
      outcomes.push(ok(await player.get(ThrowBallDocument, { ball })).turn.outcome);
    }
    expect(outcomes).toEqual([null, null, null, null, 'OUT_OF_BALLS']);
    expect((await meet(player)).status).toBe('ACTIVE');
    expect(ok(await player.get(StrikeDocument)).battle.status).toBe('ACTIVE');
    expect(ok(await player.get(FleeDocument)).turn).toMatchObject({
      action: 'FLEE',
      outcome: 'FLED',
      isFinal: true,
    });
  });

  test('outside a battle there is no throwing, striking or fleeing', async () => {
    const player = await world.newPlayer();
    for (const document of [ThrowBallDocument, StrikeDocument, FleeDocument]) {
      expect(await player.get(document, { ball: 'POKE' })).toMatchObject({ code: 'NOT_IN_BATTLE' });
    }
  });

  test('anyone can read a finished battle for 7 days, and no turn names the player', async () => {
    const { id } = await meetAndFlee(await world.newPlayer({ name: 'Secret name' }));
    world.advance(7 * 86_400_000 - 60_000);
    const battle = await world.api.get(WildBattleReplayDocument, { id });
    expect(battle).toMatchObject({
      trainer: { name: 'Secret name' },
      turns: [{ action: 'APPEAR' }, { action: 'FLEE' }],
    });
    expect(JSON.stringify(battle.turns)).not.toContain('Secret');
    const replay = world.api.subscribe(BattleTurnsDocument, { battleId: id, afterTurn: 2 });
    expect([await replay.ended, replay.events]).toEqual([undefined, []]);

    world.advance(60_000);
    expect(await world.api.get(WildBattleReplayDocument, { id })).toBeNull();
    expect(await world.api.subscribe(BattleTurnsDocument, { battleId: id }).ended).toMatchObject([
      { extensions: { code: 'NOT_FOUND' } },
    ]);
  });
});

onEachStore('striking', pikachus(10, { bagSize: 20, startingBag: { MASTER: 10, HEAL: 10 } }), (world) => {
  test('both sides lose HP until the wild one faints, and the camp heals', async () => {
    const player = await world.newPlayer();
    await capture(player);
    await meet(player);
    const first = ok(await player.get(StrikeDocument));
    expect(first.turn.log).toEqual([
      'Pikachu strikes the wild Pikachu for 3 damage.',
      'The wild Pikachu hits back for 3 damage.',
    ]);
    expect([first.turn.wildHp, first.player.party[0].hp, first.player.party[0].maxHp]).toEqual([24, 24, 27]);
    expect(first.battle.odds[0].chance).toBeCloseTo(0.455556, 6);
    for (let strikes = 1; strikes < 8; strikes++) await player.get(StrikeDocument);
    const last = ok(await player.get(StrikeDocument));
    expect([last.turn.outcome, last.turn.wildHp, last.player.party[0].hp]).toEqual(['FAINTED', 0, 3]);

    await meet(player);
    expect(ok(await player.get(StrikeDocument)).turn.log.at(-1)).toBe('Pikachu faints.');
    expect(await player.get(StrikeDocument)).toMatchObject({ code: 'DEFEATED' });
    expect(await player.get(StrikeDocument, { pokemonId: last.player.party[0].id })).toMatchObject({
      code: 'DEFEATED',
      field: 'pokemonId',
    });
    expect((await player.get(CapturedPokemonDocument)).captured.nodes[0].hp).toBe(0);
    await player.get(FleeDocument);
    await player.get(MoveDocument, { direction: 'LEFT' });
    expect((await player.get(TrainerDocument)).party[0].hp).toBe(27);
    expect((await player.get(CapturedPokemonDocument)).captured.nodes[0].hp).toBe(27);
  });

  test('a weakened catch stays weak, unless a Heal Ball caught it', async () => {
    const player = await world.newPlayer({ seed: 'heal' });
    await capture(player);
    for (const ball of ['MASTER', 'HEAL']) {
      await meet(player);
      await player.get(StrikeDocument);
      while (!ok(await player.get(ThrowBallDocument, { ball })).turn.isFinal);
    }
    const { party } = await player.get(TrainerDocument);
    expect(party.map(({ caughtWith, hp }) => `${caughtWith} ${hp}`)).toEqual([
      'MASTER 21',
      'MASTER 24',
      'HEAL 27',
    ]);
  });

  test('the party holds six, and the seventh catch can be swapped in from the Pokédex', async () => {
    const player = await world.newPlayer();
    const ids = [];
    for (let count = 0; count < 7; count++) ids.push((await capture(player)).caughtPokemonId);
    const setParty = (pokemonIds) => player.get(SetPartyDocument, { pokemonIds });
    expect((await player.get(TrainerDocument)).party.map(({ id }) => id)).toEqual(ids.slice(0, 6));
    expect(await setParty(ids)).toMatchObject({ code: 'INVALID_INPUT', field: 'pokemonIds' });
    expect(await setParty([ids[0], ids[0]])).toMatchObject({ code: 'INVALID_INPUT', field: 'pokemonIds' });
    expect(ok(await setParty([ids[6], ids[0]])).player.party.map(({ id }) => id)).toEqual([ids[6], ids[0]]);
  });

  test("another player's Pokémon, or an unknown id, is not found", async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    await capture(player);
    const ids = [(await capture(other)).caughtPokemonId, '', 'nonsense', '\0'.repeat(5000)];
    for (const id of ids) {
      expect(await player.get(SetPartyDocument, { pokemonIds: [id] })).toMatchObject({
        code: 'NOT_FOUND',
        field: 'pokemonIds',
      });
    }
    await meet(player);
    for (const pokemonId of ids) {
      expect(await player.get(StrikeDocument, { pokemonId })).toMatchObject({
        code: 'NOT_FOUND',
        field: 'pokemonId',
      });
    }
  });
});

onEachStore('old battles', { ...pikachus(10), testClock: true }, (world) => {
  test('are removed from the store with their turns', async () => {
    const player = await world.newPlayer();
    await meetAndFlee(player);
    await meetAndFlee(player);
    await meet(player);
    const selects = ['battles', 'turns/1', 'turns/2', 'turns/3'].map((collection) => ({
      op: 'count',
      collection,
    }));
    await world.runFor(8 * 86_400_000);
    expect((await world.game.store.read(`player:${player.id}`, { selects })).selected).toEqual([0, 0, 0, 1]);
  });
});
