import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Clients } from './clients.ts';
import type { Json, RaidHistory } from './history.ts';

export const MEMBERS = 4;
export const BLOWS_EACH = 3;
export const SPOILS_CANDY = 5;
/** The boss falls to the very last blow, so one that is lost leaves it standing. */
export const raidRules = {
  guilds: { maxMembers: MEMBERS },
  raids: { hpPerMember: 10 * BLOWS_EACH, candy: SPOILS_CANDY },
};

const keyed = (variables: string, call: string, success: string) =>
  `mutation (${variables} $key: String) { ${call.replace(/\)$/, ' idempotencyKey: $key)')} { ... on GameError { code } ... on ${success} } }`;

const GUILD = 'GuildSuccess { guild { id joinCode raid { id } } }';
// Sandbox players, so that the world's totals and boards stay those of the others.
const CREATE_PLAYER =
  'mutation ($zone: String) { createPlayer(name: "Raider", seed: "raid", timeZone: $zone) { ... on SessionSuccess { token player { id } } } }';
const CREATE_GUILD = keyed('', 'createGuild(name: "Raiders")', GUILD);
const JOIN = keyed('$code: String!', 'joinGuild(code: $code)', GUILD);
const START = keyed('$id: ID!', 'startRaid(guildId: $id)', GUILD);
const CREATE_GOAL = keyed(
  '',
  'createGoal(input: { kind: ETERNAL, name: "Run", points: 1 })',
  'GoalSuccess { goal { id } }',
);
const RECORD = keyed('$id: ID!', 'recordEvent(goalId: $id)', 'RecordSuccess { record { id } }');
const UNDO = keyed('$id: ID!', 'undoRecord(recordId: $id)', 'RecordSuccess { record { id } }');
const TURN = 'number cursor isFinal ... on RaidTurn { damage hp player { id } }';
const TURNS = `subscription ($id: ID!, $after: Int!, $cursor: String) {
  battleTurns(battleId: $id, afterTurn: $after, cursor: $cursor) { ${TURN} } }`;
const STATE = `query ($id: ID!) { guild(id: $id) { members { id } raid { turnCount turns { ${TURN} } } } }`;
const OWN = '{ me { candy guilds { id } pokedex { captured(first: 1) { totalCount } } } }';

/** A zone where it is about noon, so that no day ends during the raid. */
function noonZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

/** One guild's life: more race to join than it has room for, and its members beat a boss. Gives the way to take stock. */
export async function playRaid(clients: Clients, chance: Chance, answered: () => void) {
  const surprises: string[] = [];
  let keys = 0;
  async function newRaider() {
    const { token, player } = await clients.plain().ask(CREATE_PLAYER, { zone: noonZone() });
    const connection = clients.plain(token);
    async function send(query: string, variables = {}): Promise<Json> {
      const key = `raid ${++keys}`;
      const copies = Array.from({ length: chance.odds(0.1) ? 2 : 1 }, () =>
        connection.ask(query, { ...variables, key }),
      );
      const [answer, ...others] = await Promise.all(copies);
      answered();
      if (others.some(({ code }) => code !== answer.code) || (answer.code && query !== JOIN))
        surprises.push(`${query} got ${JSON.stringify([answer, ...others])}.`);
      return answer;
    }
    return { id: player.id as string, send, ...connection };
  }

  const [owner, ...rivals] = await Promise.all(Array.from({ length: MEMBERS + 2 }, newRaider));
  const { id, joinCode: code } = (await owner.send(CREATE_GUILD)).guild;
  const refusals = (await Promise.all(rivals.map((rival) => rival.send(JOIN, { code })))).map(
    (answer) => answer.code,
  );
  const members = [owner, ...rivals.filter((_, index) => !refusals[index])];
  const { raid } = (await chance.pick(members).send(START, { id })).guild;
  const spectator = chance.pick(members).follow(TURNS, { id: raid.id });

  async function tick({ send }: typeof owner) {
    const { goal } = await send(CREATE_GOAL);
    const { record } = await send(RECORD, goal);
    // Neither may strike again.
    if (chance.odds(0.3)) await send(UNDO, record);
    if (chance.odds(0.3)) await send(RECORD, goal);
  }
  await Promise.all(members.flatMap((member) => Array.from({ length: BLOWS_EACH }, () => tick(member))));

  return async (deadline: number): Promise<RaidHistory> => {
    const until = async (done: () => unknown) => {
      while (!(await done()) && Date.now() < deadline) await sleep(100);
    };
    await until(() => spectator.isOver);
    spectator.confirm();
    await until(() => spectator.isOver);
    const own = () =>
      Promise.all([owner, ...rivals].map(async ({ id, ask }) => ({ id, ...(await ask(OWN)) })));
    await until(async () => (await own()).filter(({ candy }) => candy > BLOWS_EACH).length >= MEMBERS);
    const { events, withdrawn, error, story } = spectator;
    const state = await owner.ask(STATE, { id });
    const joined = members.map((member) => member.id);
    return {
      id,
      state,
      joined,
      refusals: refusals.filter(Boolean),
      players: await own(),
      surprises,
      commands: keys,
      events,
      withdrawn,
      error,
      story,
    };
  };
}
