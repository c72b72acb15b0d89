import {
  CreateGoalDocument,
  type CreateGoalInput,
  DeleteGoalDocument,
  GoalsDocument,
  RecordEventDocument,
  unwrap,
} from '../../src/client/index.ts';
import { type Bot, pick, think } from './bot.ts';

const IDEAS: CreateGoalInput[] = [
  { kind: 'SIMPLE', name: 'Fix the gate', points: 120 },
  { kind: 'SIMPLE', name: 'Write a letter', points: 60 },
  { kind: 'CHECKLIST', name: 'Swim laps', points: 25, target: 3, bonus: 100 },
  { kind: 'CHECKLIST', name: 'Read a chapter', points: 15, target: 5, bonus: 150 },
];

/** Records one event, on a goal that is made first if none is open. */
export async function workOnGoals({ client }: Bot, signal: AbortSignal): Promise<void> {
  const [open] = (await client.request(GoalsDocument, { completed: false })).me.goals.nodes;
  const { id: goalId } =
    open ?? unwrap((await client.request(CreateGoalDocument, { input: pick(IDEAS) })).createGoal).goal;
  const { goal } = unwrap((await client.request(RecordEventDocument, { goalId })).recordEvent);
  // A demo left running would otherwise reach the limit on goals.
  if (goal.isComplete) unwrap((await client.request(DeleteGoalDocument, { goalId })).deleteGoal);
  await think(9000, signal);
}
