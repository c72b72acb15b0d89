import {
  FleeDocument,
  MoveDocument,
  ThrowBallDocument,
  TrainerDocument,
} from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';

/** On a map that starts `Cww`, where every step into grass meets a Pokémon: the next battle. */
export async function meet(player) {
  const { position } = await player.get(TrainerDocument);
  return ok(await player.get(MoveDocument, { direction: position.x < 2 ? 'RIGHT' : 'LEFT' })).battle;
}

export async function capture(player, ball = 'MASTER') {
  await meet(player);
  return ok(await player.get(ThrowBallDocument, { ball })).battle;
}

export async function meetAndFlee(player) {
  await meet(player);
  return ok(await player.get(FleeDocument)).battle;
}

export const only = (number) => ({ min: number, max: number });
export const bagOf = ({ bag }) => Object.fromEntries(bag.map(({ ball, count }) => [ball, count]));
