import type { Chance } from './chance.ts';
import { DUEL_STATE } from './operations.ts';
import type { Player } from './player.ts';

/**
 * Plays one duel, for both sides, with two guests racing for the seat. Some duels are against the bot, and some
 * are never joined, given up or walked away from, which leaves them to their deadlines.
 */
export async function playDuel(players: Player[], chance: Chance, created: (duelId: string) => void) {
  const [host, ...guests] = players;
  const send = async (player: Player, name, variables) =>
    (await player.send(name, variables, { chance }))?.duel;

  const bot = chance.odds(0.15);
  const opened = await send(host, 'createDuel', { team: [host.characterId], bot });
  if (!opened) return;
  const duelId = opened.id;
  created(duelId);
  if (!bot) {
    if (chance.odds(0.1)) return;
    await Promise.all(guests.map((guest) => send(guest, 'joinDuel', { duelId, team: [guest.characterId] })));
  }

  const reread = () => host.ask(DUEL_STATE, { id: duelId });
  for (let duel = await reread(); duel?.status === 'ACTIVE' && !chance.odds(0.06); ) {
    const side = duel.sides.findIndex(({ fighters }) => fighters[0].id === duel.activeFighter.id);
    const player = players.find(({ id }) => id === duel.sides[side].player.id) as Player;
    const blow = { duelId, targetId: duel.sides[1 - side].fighters[0].id, turn: duel.turnCount + 1 };
    const played = chance.odds(0.04)
      ? send(player, 'forfeitDuel', { duelId })
      : send(player, 'playDuelTurn', blow);
    duel = (await played) ?? (await reread());
  }
}
