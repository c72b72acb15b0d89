import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { until } from '../test/support/redis.ts';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { post } from './post.ts';
import { median, spread, table, target } from './report.ts';
import { watcher } from './watcher.ts';

const MEMBERS = 50;
const GUILD = '... on GuildSuccess { guild { id joinCode raid { id } } }';
const TURNS =
  'subscription ($id: ID!) { battleTurns(battleId: $id) { number log ... on RaidTurn { damage hp player { id name } } } }';
const RECORD =
  'mutation ($goalId: ID!, $key: String) { recordEvent(goalId: $goalId, idempotencyKey: $key) { __typename } }';

/** A new guild, all of whose members watch and tick at once. Gives the ms from the ticks to each blow on each screen. */
async function storm(lab, servers) {
  const nodeOf = (index) => servers[index % servers.length];
  const members = await inBatches(MEMBERS, MEMBERS, () => playerWith(lab.game, { goals: 1 }));
  const ask = async ({ token }, call) =>
    Object.values(await post(servers[0], token, { query: `mutation { ${call} { ${GUILD} } }` }))[0].guild;
  const { id, joinCode } = await ask(members[0], 'createGuild(name: "Class")');
  for (const member of members.slice(1)) await ask(member, `joinGuild(code: "${joinCode}")`);
  const { raid } = await ask(members[0], `startRaid(guildId: "${id}")`);

  const arrivals: number[] = [];
  const numberOf = ({ battleTurns }) => {
    if (battleTurns.player) arrivals.push(performance.now());
    return battleTurns.number;
  };
  const screens = await inBatches(MEMBERS, MEMBERS, (index) =>
    watcher(nodeOf(index), {
      token: members[index].token,
      query: TURNS,
      variables: { id: raid.id },
      last: 0,
      numberOf,
    }),
  );
  await until('all are watching', async () => screens.every(({ last }) => last === 1));
  const began = performance.now();
  await inBatches(MEMBERS, MEMBERS, async (index) => {
    const { token, goalId } = members[index];
    const { recordEvent } = await post(nodeOf(index), token, {
      query: RECORD,
      variables: { goalId, key: randomUUID() },
    });
    assert.equal(recordEvent.__typename, 'RecordSuccess');
  });
  const answered = performance.now() - began;
  await until('every blow is on every screen', async () => arrivals.length === MEMBERS ** 2);
  for (const { ws } of screens) ws.close();
  const delays = arrivals.map((at) => at - began);
  return { answered, typical: median(delays), last: Math.max(...delays) };
}

export const raid = ({ rounds }) =>
  inLab(async (lab) => {
    await lab.game.tasks.stop();
    const servers = [await lab.start('Tallgrass'), await lab.start('Tallgrass')];
    const results = [];
    for (const nodes of [1, 2]) {
      const storms = await inBatches(1 + rounds, 1, () => storm(lab, servers.slice(0, nodes)));
      results.push({ name: `${nodes} of the nodes`, first: storms[0], later: storms.slice(1) });
    }
    table(
      `${MEMBERS} members tick at once, and all watch: ms from the ticks`,
      ['', 'all ticks answered', 'median blow on screen', 'last blow on screen', 'last, on a cold node'],
      results.map(({ name, first, later }) => [
        name,
        ...['answered', 'typical', 'last'].map((figure) => spread(later.map((each) => each[figure]))),
        Math.round(first.last),
      ]),
    );
    for (const { name, later } of results)
      target(
        `The last blow, with ${name}`,
        later.map(({ last }) => last),
        '≤',
        1000,
      );
  });
