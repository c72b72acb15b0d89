import { randomUUID } from 'node:crypto';
import { ask, bodyOf } from './callers.ts';

const REFUSAL = '__typename ... on GameError { code }';

export const GOALS = '{ me { name coins } goals { nodes { name streak { current } } } }';
export const BOARD = '{ leaderboard(metric: POINTS_EARNED, first: 10) { rows { value player { name } } } }';
export const RECORD = `mutation($goalId: ID!, $key: String) { recordEvent(goalId: $goalId, idempotencyKey: $key) { ${REFUSAL} } }`;

/** A path with no grass, so that every step is allowed. */
export const RULES = { capture: { map: ['C.'] } };

export const importOf = (text, mode = 'MERGE') =>
  bodyOf(
    `mutation($text: String!, $key: String) { importGoals(text: $text, mode: ${mode}, idempotencyKey: $key) { ${REFUSAL} } }`,
    { text, key: randomUUID() },
  );

/** Gives the body of an import a new key, in place, since writing one takes longer than sending it. */
export function rekeyed(body) {
  body.write(`${randomUUID()}"}}`, body.length - 39);
  return body;
}

export const exportOf = (goals) => JSON.stringify({ format: 'tallgrass-goals', version: 1, score: 0, goals });

/** 15.9 MB. With the longest name, its CSV is as large as a history of that length can give. */
export function largestExport(name = 'Read') {
  const records = Array.from({ length: 223_000 }, (_, index) => {
    const occurredAt = new Date(Date.parse('2001-01-01') + (index % 80_000) * 8_640_000).toISOString();
    return { occurredAt, day: occurredAt.slice(0, 10), points: 1 };
  });
  return exportOf([{ kind: 'ETERNAL', name, points: 1, records }]);
}

export async function step(player) {
  const move = `mutation($direction: Direction!, $key: String) {
    move(direction: $direction, idempotencyKey: $key) { __typename ... on MoveSuccess { position { x } } } }`;
  const { position } = await ask(player, move, { direction: player.x ? 'LEFT' : 'RIGHT', key: randomUUID() });
  player.x = position.x;
}

export async function addGoal(player) {
  const create = `mutation { createGoal(input: { kind: ETERNAL, name: "Read", points: 10 }) { ${REFUSAL} } }`;
  await ask(player, create);
  player.goalId = (await ask(player, '{ goals(first: 1) { nodes { id } } }')).nodes[0].id;
}

export const record = (player) => ask(player, RECORD, { goalId: player.goalId, key: randomUUID() });

/** Starts a duel against the bot and gives it up, which stores the most for each request. */
export async function botDuel(player) {
  const character = 'mutation { createCharacter(name: "Mage", class: MAGE) { __typename } }';
  while ((player.team?.length ?? 0) < 3) {
    await ask(player, character);
    player.team = (await ask(player, '{ characters { id } }')).map(({ id }) => id);
  }
  const create = `mutation($team: [ID!]!, $key: String) {
    createDuel(characterIds: $team, againstBot: true, idempotencyKey: $key) { ${REFUSAL} ... on DuelSuccess { duel { id } } } }`;
  player.duelId ??= (await ask(player, create, { team: player.team, key: randomUUID() })).duel.id;
  const forfeit = `mutation($id: ID!, $key: String) { forfeitDuel(duelId: $id, idempotencyKey: $key) { ${REFUSAL} } }`;
  await ask(player, forfeit, { id: player.duelId, key: randomUUID() });
  player.duelId = undefined;
}

/** What `send` would give, for a promise of `ask`'s. */
export const outcomeOf = (asked) =>
  asked.then(
    () => ({ outcome: 'ok', retryAfter: 0 }),
    ({ message }) => ({
      outcome: /"code":"(\w+)"/.exec(message)?.[1] ?? 'no answer',
      retryAfter: Number(/"retryAfter":(\d+)/.exec(message)?.[1] ?? 0),
    }),
  );
