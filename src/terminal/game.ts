import type { FileToImport } from '../client/habit-files/index.ts';
import { type Client, TallgrassError } from '../client/index.ts';
import { type Choice, choice, type Screen } from './screen.ts';

/** What the command line hands to the game. A file's failure has a message that is fit to show. */
export interface Host {
  client: Client;
  /** Whether the server has the feature of that name. */
  has(feature: string): boolean;
  remember(token: string): void;
  files: {
    exists(path: string): boolean;
    read(path: string): Promise<FileToImport>;
    write(path: string, text: string): Promise<void>;
  };
}

export interface Game extends Host {
  screen: Screen;
}

export type Action = (game: Game) => Promise<void>;

export const BACK: Choice<undefined> = choice('b escape', 'back', undefined);

/** Shows a refusal or a limit, and lets play go on. Without a server or a session it cannot. */
export async function attempt(game: Game, action: Action): Promise<void> {
  try {
    await action(game);
  } catch (error) {
    if (!(error instanceof TallgrassError) || ['NETWORK_ERROR', 'UNAUTHENTICATED'].includes(error.code))
      throw error;
    game.screen.note(error.message);
  }
}

/** Draws a view and runs the action chosen under it, until the player goes back. */
export async function menu(game: Game, draw: () => Promise<Choice<Action>[]>): Promise<void> {
  for (;;) {
    const action = await game.screen.choose([...(await draw()), BACK]);
    if (!action) return;
    await attempt(game, action);
  }
}

/** A list to read, and then leave. */
export async function browse({ screen }: Game, title: string, lines: string[]): Promise<void> {
  if (await screen.list(title, lines)) await screen.choose([BACK]);
}

/** Lists goals by number, and asks for one. */
export async function pickGoal<Goal>(
  { screen }: Game,
  title: string,
  goals: Goal[],
  line: (goal: Goal) => string,
): Promise<Goal | undefined> {
  await screen.list(
    title,
    goals.map((goal, index) => `${index + 1}. ${line(goal)}`),
  );
  const number = await screen.askNumber('Number of the goal');
  if (number !== undefined && !goals[number - 1]) screen.note(`There is no goal ${number}.`);
  return goals[(number ?? 0) - 1];
}

interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export async function allPages<Node>(
  read: (page: { first: number; after?: string | null }) => Promise<Page<Node>>,
): Promise<Node[]> {
  const all: Node[] = [];
  for (let after: string | null | undefined; ; ) {
    const { nodes, pageInfo } = await read({ first: 200, after });
    all.push(...nodes);
    if (!pageInfo.hasNextPage) return all;
    after = pageInfo.endCursor;
  }
}
