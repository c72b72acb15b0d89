import {
  CreateCharacterDocument,
  CreateDuelDocument,
  CreateGoalDocument,
  JoinDuelDocument,
  MoveDocument,
  RecordEventDocument,
  ThrowBallDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';

/** Each step to the right meets a Pikachu. */
export const rules = {
  capture: { map: ['Cwww'], encounterChance: 1, species: { min: 25, max: 25 }, levels: { min: 5, max: 5 } },
  duels: { turnSeconds: 600 },
};

/** Completes a new goal. */
export async function earn(player: Api, points: number, name = 'Chore', description = '') {
  const input = { kind: 'SIMPLE', name, description, points } as const;
  const { goal } = ok(await player.get(CreateGoalDocument, { input }));
  const { record } = ok(await player.get(RecordEventDocument, { goalId: goal.id }));
  return { goalId: goal.id, recordId: record.id };
}

export async function meet(player: Api) {
  return ok(await player.get(MoveDocument, { direction: 'RIGHT' })).battle?.id ?? '';
}

export async function catchOne(player: Api) {
  const battleId = await meet(player);
  ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
  return battleId;
}

export async function recruit(player: Api, name = 'Fighter') {
  return ok(await player.get(CreateCharacterDocument, { name, class: 'MAGE' })).character.id;
}

export async function startDuel(creator: Api, joiner: Api, creatorsFighter?: string) {
  const characterIds = [await recruit(creator, creatorsFighter)];
  const { duel } = ok(await creator.get(CreateDuelDocument, { characterIds }));
  return ok(await joiner.get(JoinDuelDocument, { duelId: duel.id, characterIds: [await recruit(joiner)] }))
    .duel;
}
