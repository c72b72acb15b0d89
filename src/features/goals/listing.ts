import {
  collectionPage,
  keyAfter,
  mapPage,
  numberKey,
  type Page,
  type PageArgs,
  todayOf,
  toPage,
  type View,
} from '../../kit/index.ts';
import type { OwnedGoal } from './reading.ts';
import { isComplete, MAX_GOALS } from './rules.ts';
import {
  allGoals,
  archivedGoals,
  completeGoals,
  goalKeys,
  goalList,
  openGoals,
  type StoredGoal,
} from './storage.ts';

interface ListArgs extends PageArgs {
  completed?: boolean | null;
  archived?: boolean | null;
  doneToday?: boolean | null;
}

type Keys = Record<'open' | 'complete' | 'archived', Set<string>>;

/** Aliases share one reading. */
const keysByView = new WeakMap<View, Promise<Keys>>();
const goalsByView = new WeakMap<View, Promise<StoredGoal[]>>();

export async function goalPage(owner: View, args: ListArgs): Promise<Page<OwnedGoal>> {
  const { completed, archived } = args;
  if (args.doneToday != null) return byToday(owner, args);
  const isFiltered = archived || (archived === false && (await owner.count(archivedGoals)) > 0);
  if (isFiltered) return goalsOf(owner, await filteredKeys(owner, args));
  if (completed != null) return goalsOf(owner, await collectionPage(owner, goalKeys(completed), args));
  return mapPage(await collectionPage(owner, goalList, args), (goal) => ({ owner, ...goal }));
}

async function byToday(owner: View, args: ListArgs): Promise<Page<OwnedGoal>> {
  const after = keyAfter(args, /^\w+$/) ?? '';
  const today = todayOf(owner);
  if (!goalsByView.has(owner)) goalsByView.set(owner, allGoals(owner));
  const edges = (await (goalsByView.get(owner) as Promise<StoredGoal[]>))
    .filter((goal) => (goal.streak.lastDay ?? '') >= today === args.doneToday)
    .filter((goal) => isComplete(goal) === (args.completed ?? isComplete(goal)))
    .filter((goal) => !goal.archived === !(args.archived ?? goal.archived))
    .map((goal) => [numberKey(goal.number), { owner, ...goal }] as const);
  return toPage(
    edges.filter(([key]) => key > after),
    args,
    edges.length,
  );
}

/** A player's keys are few enough to be filtered here, which spares the store a list for each pair of filters. */
async function filteredKeys(owner: View, args: ListArgs): Promise<Page<1>> {
  const after = keyAfter(args, /^\w+$/) ?? '';
  if (!keysByView.has(owner)) keysByView.set(owner, readKeys(owner));
  const { open, complete, archived } = await (keysByView.get(owner) as Promise<Keys>);
  const keys = [...(args.completed === true ? [] : open), ...(args.completed === false ? [] : complete)]
    .filter((key) => archived.has(key) === args.archived)
    .sort();
  const edges = keys.filter((key) => key > after).map((key) => [key, 1] as const);
  return toPage(edges, args, keys.length);
}

async function readKeys(owner: View): Promise<Keys> {
  const read = async (list: typeof openGoals): Promise<Set<string>> =>
    new Set((await owner.range(list, { limit: MAX_GOALS })).map(([key]) => key));
  const [open, complete, archived] = await Promise.all([
    read(openGoals),
    read(completeGoals),
    read(archivedGoals),
  ]);
  return { open, complete, archived };
}

async function goalsOf(owner: View, page: Page<1>): Promise<Page<OwnedGoal>> {
  const goals = await Promise.all(page.edges.map(([key]) => owner.get(goalList, key)));
  // A goal may have been deleted between the two reads.
  const edges = goals.flatMap((goal) =>
    goal ? [[numberKey(goal.number), { owner, ...goal }] as const] : [],
  );
  return { ...page, edges };
}
