import { randomInt } from 'node:crypto';
import {
  defineMessage,
  defineTask,
  findPlayer,
  type Handler,
  type Message,
  on,
  type Task,
  type Transaction,
} from '../../kit/index.ts';
import { partyOf } from '../capture/index.ts';
import { checkedIn } from '../check-ins/index.ts';
import { guildAggregate, guildEnded, guildIdsOf, memberIdsOf } from '../guilds/index.ts';
import { allSpecies } from '../pokedex/index.ts';
import { asBattle, latestRaid, recordTurn } from './raid-store.ts';
import { type Blow, runOutOfTime, start, strike } from './rules.ts';
import { raidRules } from './settings.ts';
import { raidWon } from './spoils.ts';

const BOSSES = allSpecies.filter(({ rarity }) => rarity === 'LEGENDARY').map(({ number }) => number);

/** It goes to each guild, raid or no raid, so that a record reads nothing of them and waits for none. */
const blow: Message<Blow> = defineMessage('raidBlow', guildAggregate, { isAwaited: false });
const deadline: Task = defineTask('raidDeadline');

function endUnwon(tx: Transaction): void {
  const raid = latestRaid(tx);
  if (raid && !raid.isOver) recordTurn(tx, runOutOfTime(raid));
}

/** A banned member cannot strike, so the boss gains no health for them. */
export async function startRaid(tx: Transaction, memberIds: string[]): Promise<void> {
  const last = latestRaid(tx);
  const able = (await Promise.all(memberIds.map((id) => findPlayer(tx.game, id)))).flatMap(
    (player) => player?.id ?? [],
  );
  const bosses = BOSSES.filter((number) => number !== last?.boss);
  const step = start(
    last,
    bosses[randomInt(bosses.length)] as number,
    able,
    tx.now,
    tx.game.rules.of(raidRules),
  );
  // The last one's deadline may be a moment late.
  endUnwon(tx);
  recordTurn(tx, step);
  tx.schedule(deadline, null, step.raid.endsAt - tx.now);
}

function land(tx: Transaction, struck: Blow): void {
  const memberIds = memberIdsOf(tx);
  const before = latestRaid(tx);
  const step = before && memberIds.includes(struck.playerId) && strike(before, struck);
  if (!step) return;
  recordTurn(tx, step);
  const { raid } = step;
  if (!raid.isOver) return;
  tx.cancel(deadline);
  const news = { battleId: asBattle(tx, raid).id, boss: raid.boss, at: tx.now };
  for (const id of memberIds) if (raid.damageBy[id]) tx.send(raidWon, id, news);
}

export const fightingHandlers: Handler[] = [
  on(checkedIn, (tx) => {
    const [first] = partyOf(tx);
    const pokemon = first && { species: first.species, level: first.level };
    for (const guildId of guildIdsOf(tx)) tx.send(blow, guildId, { playerId: tx.id, at: tx.now, pokemon });
  }),
  on(blow, land),
  on(deadline, endUnwon),
  on(guildEnded, (tx) => tx.cancel(deadline)),
];
