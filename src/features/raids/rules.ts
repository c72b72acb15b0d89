import { DAY, refuse } from '../../kit/index.ts';
import { effectiveness, speciesOf } from '../pokedex/index.ts';
import type { RaidRules } from './settings.ts';

export const SPOILS_LEVEL = 30;
const BARE_DAMAGE = 10;

export interface Raid {
  /** Counted within its guild. */
  number: number;
  boss: number;
  hp: number;
  maxHp: number;
  startedAt: number;
  endsAt: number;
  isOver: boolean;
  turnCount: number;
  /** Those who may strike, and the damage that each has dealt. */
  damageBy: Record<string, number>;
}

export interface Blow {
  playerId: string;
  /** When the goal was recorded. */
  at: number;
  /** The first of the party. */
  pokemon?: { species: number; level: number };
}

/** One turn, and the raid after it. */
export interface Step {
  raid: Raid;
  log: string[];
  playerId?: string;
  damage: number;
}

export function nextStart(last: Raid | undefined, { everyDays }: RaidRules): number {
  return last ? Math.max(last.startedAt + Math.ceil(everyDays * DAY), last.isOver ? 0 : last.endsAt) : 0;
}

export function start(
  last: Raid | undefined,
  boss: number,
  memberIds: string[],
  now: number,
  rules: RaidRules,
): Step {
  if (now < nextStart(last, rules)) {
    const hours = Math.ceil(((nextStart(last, rules) - now) / DAY) * 24);
    const wait = hours > 48 ? `${Math.ceil(hours / 24)} days` : hours > 1 ? `${hours} hours` : 'an hour';
    throw refuse.limitReached(
      `${last?.isOver ? 'The guild is resting' : 'A raid is under way'}. The next can start within ${wait}.`,
    );
  }
  const hp = rules.hpPerMember * memberIds.length;
  const raid = {
    number: (last?.number ?? 0) + 1,
    boss,
    hp,
    maxHp: hp,
    startedAt: now,
    endsAt: now + Math.ceil(rules.days * DAY),
    isOver: false,
    turnCount: 1,
    damageBy: Object.fromEntries(memberIds.map((id) => [id, 0])),
  };
  return { raid, damage: 0, log: [`${speciesOf(boss).name} appears, with ${hp} HP!`] };
}

function isSuperEffective({ pokemon }: Blow, boss: number): boolean {
  return (
    !!pokemon &&
    speciesOf(pokemon.species).types.some((type) => effectiveness(type, speciesOf(boss).types) > 1)
  );
}

/** Undefined for a blow that is not of this raid. */
export function strike(raid: Raid, blow: Blow): Step | undefined {
  const { playerId, at, pokemon } = blow;
  const dealt = raid.damageBy[playerId];
  if (raid.isOver || dealt === undefined || at < raid.startedAt || at >= raid.endsAt) return undefined;
  const isDoubled = isSuperEffective(blow, raid.boss);
  const damage = (BARE_DAMAGE + Math.floor((pokemon?.level ?? 0) / 10)) * (isDoubled ? 2 : 1);
  const hp = Math.max(0, raid.hp - damage);
  const boss = speciesOf(raid.boss).name;
  const log = [
    `${pokemon ? speciesOf(pokemon.species).name : 'A trainer'} strikes ${boss} for ${damage} damage.`,
    ...(isDoubled ? ['It is super effective!'] : []),
    ...(hp === 0 ? [`${boss} is beaten!`] : []),
  ];
  const damageBy = { ...raid.damageBy, [playerId]: dealt + damage };
  return {
    raid: { ...raid, hp, damageBy, isOver: hp === 0, turnCount: raid.turnCount + 1 },
    log,
    playerId,
    damage,
  };
}

export function runOutOfTime(raid: Raid): Step {
  const log = [`Time is up. ${speciesOf(raid.boss).name} gets away with ${raid.hp} HP.`];
  return { raid: { ...raid, isOver: true, turnCount: raid.turnCount + 1 }, log, damage: 0 };
}
