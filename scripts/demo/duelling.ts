import {
  CreateDuelDocument,
  type DuelStateFragment,
  JoinDuelDocument,
  PlayDuelTurnDocument,
  unwrap,
} from '../../src/client/index.ts';
import { type Bot, pick, think } from './bot.ts';

/** Whose turn it is, and the weakest enemy that still stands. */
function nextBlow({ sides, activeFighter }: DuelStateFragment): { playerId?: string; targetId: string } {
  const acting = sides.find((side) => side.fighters.some(({ id }) => id === activeFighter?.id));
  const enemies = sides.flatMap((side) => (side === acting ? [] : side.fighters));
  const weakest = enemies.filter(({ health }) => health > 0).reduce((a, b) => (b.health < a.health ? b : a));
  return { playerId: acting?.player?.id, targetId: weakest.id };
}

/** One duel between two bots, from the challenge to the last blow. */
export async function duel(bots: Bot[], teamSize: number, signal: AbortSignal): Promise<void> {
  const host = pick(bots);
  const guest = pick(bots.filter((bot) => bot !== host));
  // Two warriors alone would trade scratches for minutes.
  const teamOf = (bot: Bot): string[] =>
    teamSize === 1 ? [pick(bot.characterIds.slice(1))] : bot.characterIds.slice(-teamSize);

  const challenge = { characterIds: teamOf(host), opponentId: guest.id };
  const { id: duelId } = unwrap((await host.client.request(CreateDuelDocument, challenge)).createDuel).duel;
  await think(1000, signal);
  const { joinDuel } = await guest.client.request(JoinDuelDocument, { duelId, characterIds: teamOf(guest) });
  let state = unwrap(joinDuel).duel;
  while (state.status === 'ACTIVE') {
    await think(900, signal);
    const { playerId, targetId } = nextBlow(state);
    const { client } = playerId === host.id ? host : guest;
    const turn = { duelId, targetId, action: 'ATTACK', expectedTurn: state.turnCount + 1 } as const;
    state = unwrap((await client.request(PlayDuelTurnDocument, turn)).playDuelTurn).duel;
  }
}
