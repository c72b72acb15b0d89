import { type Api, ok } from '../support/api.ts';

const GOALS = 20;
const ALIASES = Array.from({ length: 50 }, (_, index) => `a${index}: description`).join(' ');

/** It costs no more than a plain request, and gives a megabyte. */
export const DESCRIPTIONS = `{ goals(first: ${GOALS}) { nodes { ${ALIASES} } } }`;

export async function addLongGoals(player: Api) {
  const create = 'mutation($input: CreateGoalInput!) { createGoal(input: $input) { __typename } }';
  const input = { kind: 'SIMPLE', name: 'Read', points: 1, description: 'x'.repeat(1000) };
  for (let count = 0; count < GOALS; count++) ok(await player.get(create, { input }));
}
