import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../support/api.ts';
import { chanceFrom } from './chance.ts';
import { Clients } from './clients.ts';
import { playDuel } from './duel.ts';
import { Saboteur } from './faults.ts';
import { Fleet } from './fleet.ts';
import type { History } from './history.ts';
import { DUEL_REPLAY, DUEL_TURNS, PLAYER_STATE, WORLD_STATS } from './operations.ts';
import { captureRules, Player } from './player.ts';

export interface ChaosOptions {
  store: 'redis' | 'embedded';
  seed: string;
  /** The embedded store has one, whatever this says. */
  nodes: number;
  players: number;
  /** At least this many: play also goes on until the last fault is over. */
  commands: number;
  /** How many times each kind of fault strikes. Replies are dropped all along. */
  rounds: number;
  breakReceipts?: boolean;
  onProgress?(commands: number): void;
}

type Spectators = Map<string, ReturnType<Clients['follow']>>;

const SETTLE_MS = 45_000;
const PLAYERS_PER_DUEL = 10;

export async function runChaos(options: ChaosOptions) {
  // Long enough that most turns are played in time, with all players waiting on the same cores.
  const turnSeconds = Math.max(0.5, options.players / 100);
  const rules = { capture: captureRules, duels: { turnSeconds, waitMinutes: turnSeconds / 20 } };
  const fleet = new Fleet();
  const clients = new Clients(fleet, chanceFrom(`${options.seed} network`));
  let saboteur: Saboteur | undefined;
  try {
    await fleet.start(options, rules);
    saboteur = new Saboteur(fleet, chanceFrom(`${options.seed} faults`), options);
    const { players, spectators } = await play(options, fleet, clients, saboteur);
    const ending = await settle(clients, players, spectators);
    await fleet.killNodes();
    const history: History = { ...ending, troubles: fleet.nodes.flatMap((node) => node.troubles) };
    return { history, faults: saboteur.struck, retries: clients.retries, resumes: clients.resumes };
  } finally {
    clients.close();
    await saboteur?.stop();
    await fleet.stop();
  }
}

async function play(options: ChaosOptions, fleet: Fleet, clients: Clients, saboteur: Saboteur) {
  let commands = 0;
  const answered = () => {
    saboteur.advance(++commands);
    options.onProgress?.(commands);
  };
  const goesOn = () => commands < options.commands || !saboteur.isDone;

  // Before any fault, since createPlayer takes no key.
  const players: Player[] = [];
  for (let i = 0; i < options.players; i++) {
    const account = await new Api(fleet.nodes[0].url).newPlayer();
    players.push(new Player(account, clients, chanceFrom(`${options.seed} player ${i}`), answered));
  }
  await Promise.all(players.map((player) => player.prepare()));

  const adventures = players.map(async (player) => {
    // The pause keeps a few players on a fast machine from outrunning the 1,000 events that a feed can resume over.
    while (goesOn()) await Promise.all([player.play(), sleep(40)]);
  });
  const spectators: Spectators = new Map();
  const watch = (id) => spectators.set(id, clients.follow(undefined, DUEL_TURNS, { id }));
  const arenas = Array.from({ length: Math.ceil(players.length / PLAYERS_PER_DUEL) }, async (_, arena) => {
    const chance = chanceFrom(`${options.seed} arena ${arena}`);
    while (goesOn()) {
      const first = chance.between(0, players.length - 1);
      const three = [0, 1, 2].map((offset) => players[(first + offset) % players.length]);
      await Promise.all([playDuel(three, chance, watch), sleep(200)]);
    }
  });
  await Promise.all([...adventures, ...arenas]);
  return { players, spectators };
}

/** Lets deadlines, ratings and feeds run out, and reads the final state. What never comes is the checker's to find. */
async function settle(clients: Clients, players: Player[], spectators: Spectators) {
  const deadline = Date.now() + SETTLE_MS;
  const until = async (done: () => boolean) => {
    while (!done() && Date.now() < deadline) await sleep(100);
  };

  const duels: History['duels'] = [];
  for (const [id, spectator] of spectators) {
    await until(() => spectator.isOver);
    const state = await clients.ask(undefined, DUEL_REPLAY, { id });
    duels.push({ id, state, events: spectator.events(), error: spectator.error });
  }
  const histories = players.map(async (player) => {
    const { id, commands, feed } = player;
    const own = duels.filter(({ state }) => state.sides.some((side) => side.player?.id === id));
    await until(
      () => feed.isOver || feed.events().filter(({ type }) => type === 'DuelEnded').length >= own.length,
    );
    const state = await player.ask(PLAYER_STATE);
    await until(() => feed.isOver || feed.events().at(-1)?.number >= state.sequence);
    return { id, commands, state, events: feed.events(), error: feed.error };
  });
  return {
    duels,
    players: await Promise.all(histories),
    worldStats: await clients.ask(undefined, WORLD_STATS),
  };
}
