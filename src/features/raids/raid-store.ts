// A guild's raids lie in its own aggregate, so a start and a blow see its members in their own commit.
import {
  type Battle,
  type BattleKind,
  type BattleTurn,
  defineFamily,
  defineLog,
  definePart,
  type Family,
  type Log,
  ownedId,
  type Part,
  parseOwnedId,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { guildAggregate, openGuild, showChange } from '../guilds/index.ts';
import type { Raid, Step } from './rules.ts';

export type RaidBattle = Battle & Raid;

export interface RaidTurn extends BattleTurn {
  playerId?: string;
  damage: number;
  hp: number;
}

/** The newest first. */
export const raidsPart: Part<Raid[]> = definePart('raids');
const KEPT = 2;

/** By the raid's number. */
export const turnLogs: Family<Log<RaidTurn>> = defineFamily(defineLog('raidTurns'));

export function latestRaid(guild: View): Raid | undefined {
  return guild.part(raidsPart)?.[0];
}

export function asBattle(guild: View, raid: Raid): RaidBattle {
  return {
    ...raid,
    type: 'Raid',
    id: ownedId('raid', guild.id, raid.number),
    status: raid.isOver ? 'OVER' : 'ACTIVE',
  };
}

export function recordTurn(tx: Transaction, { raid, ...facts }: Step): void {
  const earlier = (tx.part(raidsPart) ?? []).filter(({ number }) => number !== raid.number);
  for (const { number } of earlier.splice(KEPT - 1)) tx.clear(turnLogs(number));
  tx.set(raidsPart, [raid, ...earlier]);
  const turn = {
    type: 'RaidTurn',
    battleId: asBattle(tx, raid).id,
    at: tx.now,
    isFinal: raid.isOver,
    hp: raid.hp,
    ...facts,
  };
  tx.append(turnLogs(raid.number), (number) => ({ number, ...turn }), raid.isOver);
  if (raid.isOver || raid.turnCount === 1) showChange(tx);
}

const addressOf = (id: string): { ownerId: string; number: number } =>
  parseOwnedId('raid', id) ?? { ownerId: '', number: 0 };

export const raidBattles: BattleKind = {
  type: 'Raid',
  async find(game, id) {
    const { ownerId, number } = addressOf(id);
    if (!ownerId) return undefined;
    const guild = await game.aggregates.view(guildAggregate(ownerId), { only: [raidsPart] });
    const raid = guild.part(raidsPart)?.find((each) => each.number === number);
    return raid && asBattle(guild, raid);
  },
  passFor: async (context, id) => (await openGuild(context, addressOf(id).ownerId))?.pass,
  turnsOf: (id) => ({
    aggregate: guildAggregate(addressOf(id).ownerId),
    log: turnLogs(addressOf(id).number),
  }),
};
