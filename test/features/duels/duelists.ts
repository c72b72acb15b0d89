import {
  CreateCharacterDocument,
  CreateDuelDocument,
  type DuelStateFragment,
  JoinDuelDocument,
  MyDuelsDocument,
  PlayDuelTurnDocument,
  ReplayDuelDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';
import type { World } from '../../support/world.ts';

export type Duelist = Api & { team: string[] };

/** A player with one character of each class given, named after the player. */
export async function duelist(world: World, { name = 'Tester', classes = ['MAGE'], seed = undefined } = {}) {
  const player = await world.newPlayer({ name, seed });
  const team: string[] = [];
  for (const each of classes) {
    team.push(
      ok(await player.get(CreateCharacterDocument, { name: `${name} Junior`, class: each })).character.id,
    );
  }
  return Object.assign(player, { team });
}

export function via(player: Duelist, node): Duelist {
  return Object.assign(player.via(node), { team: player.team });
}

export async function create(player: Duelist, variables = {}) {
  return ok(await player.get(CreateDuelDocument, { characterIds: player.team, ...variables })).duel;
}

export function join(player: Duelist, duel: { id: string }, variables = {}) {
  return player.get(JoinDuelDocument, { duelId: duel.id, characterIds: player.team, ...variables });
}

/** Two new players in a duel of one Mage each: `first` begins, and wins in three blows. */
export async function running(world: World) {
  const players = [await duelist(world, { name: 'Ann' }), await duelist(world, { name: 'Bob' })];
  const { duel } = ok(await join(players[1], await create(players[0])));
  return { duel, players, first: players[sideToAct(duel)], second: players[1 - sideToAct(duel)] };
}

export function sideToAct(duel: DuelStateFragment) {
  return duel.sides.findIndex(({ fighters }) => fighters.some(({ id }) => id === duel.activeFighter?.id));
}

export function attack(player: Api, duel: DuelStateFragment, variables = {}) {
  const enemies = duel.sides.find((side) => side.player?.id !== player.id)?.fighters ?? [];
  const targetId = enemies.find(({ health }) => health > 0)?.id ?? '';
  return player.get(PlayDuelTurnDocument, { duelId: duel.id, action: 'ATTACK', targetId, ...variables });
}

/** Trades blows until the duel has `turnCount` turns, or is over. */
export async function fight(players: Api[], start: DuelStateFragment, turnCount = 200) {
  let duel = start;
  while (duel.status === 'ACTIVE' && duel.turnCount < turnCount) {
    ({ duel } = ok(await attack(players[sideToAct(duel)], duel, { expectedTurn: duel.turnCount + 1 })));
  }
  return duel;
}

export function replay(api: Api, duel: { id: string }) {
  return api.get(ReplayDuelDocument, { duelId: duel.id });
}

export async function ratings(...players: Api[]) {
  return Promise.all(players.map(async (player) => (await player.get(MyDuelsDocument)).duelRating));
}

/** Every duel event that the player has so far. */
export async function duelEvents(player: Api) {
  const { sequence } = await player.get('{ me { sequence } }');
  const feed = player.subscribe(`subscription { playerEvents(after: 0) {
    type: __typename
    idempotencyKey
    ... on DuelOffered { duelId opponentId }
    ... on DuelStarted { side opponentId }
    ... on DuelTurnStarted { turnNumber }
    ... on DuelEnded { endReason ratingChange duelRating }
  } }`);
  const events = await feed.take(sequence);
  feed.close();
  return events.filter(({ type }) => type.includes('Duel'));
}
