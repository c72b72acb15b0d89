import { isDeepStrictEqual } from 'node:util';
import { type Findings, show } from '../findings.ts';
import type { RaidHistory } from '../history.ts';
import { BLOWS_EACH, MEMBERS, SPOILS_CANDY } from '../raid.ts';

/** The guild has those who were told that they had joined. Each struck for every goal once, and got the spoils once. */
export function checkRaid(
  found: Findings,
  { id, state, joined, refusals, players, surprises, events }: RaidHistory,
) {
  const { members, raid } = state;
  const memberIds = members.map((member) => member.id).sort();
  if (
    !isDeepStrictEqual(
      [memberIds, joined.length, refusals],
      [joined.toSorted(), MEMBERS, ['LIMIT_REACHED', 'LIMIT_REACHED']],
    )
  )
    found.guild.push(
      `${id} has ${show(memberIds)}, after it let in ${show(joined)} and said ${show(refusals)}.`,
    );
  found.guild.push(...surprises);
  if (!isDeepStrictEqual(events, raid.turns))
    found.feed.push(`${id}: its raid's replay is not what its spectator saw.`);
  for (const { id: playerId, candy, guilds, pokedex } of players) {
    const isMember = joined.includes(playerId);
    if (guilds.length !== Number(isMember)) found.guild.push(`player ${playerId} is in ${show(guilds)}.`);
    const blows = raid.turns.filter(({ player }) => player?.id === playerId).length;
    if (blows !== (isMember ? BLOWS_EACH : 0))
      found.blow.push(`${id}: player ${playerId} struck ${blows} times.`);
    const has = [candy, pokedex.captured.totalCount];
    if (!isDeepStrictEqual(has, isMember ? [BLOWS_EACH + SPOILS_CANDY, 1] : [0, 0]))
      found.spoils.push(`${id}: player ${playerId} has ${show(has)} candy and Pokémon.`);
  }
}
