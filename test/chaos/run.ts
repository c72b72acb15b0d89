import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../support/api.ts';
import { chanceFrom } from './chance.ts';
import { newsOf } from './checks/news.ts';
import { Clients } from './clients.ts';
import { playDuel } from './duel.ts';
import { Saboteur } from './faults.ts';
import { Fleet, type FleetOptions } from './fleet.ts';
import type { Follower } from './follower.ts';
import type { History } from './history.ts';
import {
  BOARD,
  DUEL_REPLAY,
  DUEL_TURNS,
  METRICS,
  RANKS,
  WORLD_EVENTS,
  WORLD_FEED,
  WORLD_STATS,
} from './operations.ts';
import { captureRules, Player } from './player.ts';
import { playRaid, raidRules } from './raid.ts';
import { isSignedOut, Visits } from './visits.ts';

export interface ChaosOptions extends FleetOptions {
  seed: string;
  players: number;
  /** At least this many: play also goes on until the last fault is over. */
  commands: number;
  /** How many times each kind of fault strikes. Replies are dropped all along. */
  rounds: number;
  /** The faults of a round. Default: all that the store can have. */
  faults?: string[];
  onProgress?(commands: number): void;
  onFault?(name: string): void;
}

type Spectators = Map<string, Follower>;

const SETTLE_MS = 45_000;
/** A world event whose delivery kept failing is tried again up to a minute later. */
const NEWS_MS = 75_000;
const PLAYERS_PER_DUEL = 10;
const PLAYERS_PER_RAID = 50;
const PLAYERS_PER_TYPED_CLIENT = 4;
const COMMANDS_PER_VISIT = 2500;

export async function runChaos(options: ChaosOptions) {
  // Long enough that most turns are played in time, with all players waiting on the same cores.
  const turnSeconds = Math.max(0.5, options.players / 100);
  const rules = {
    ...raidRules,
    capture: captureRules,
    duels: { turnSeconds, waitMinutes: turnSeconds / 20 },
  };
  const fleet = new Fleet();
  const clients = new Clients(fleet, chanceFrom(`${options.seed} network`));
  let saboteur: Saboteur | undefined;
  try {
    await fleet.start(options, rules);
    saboteur = new Saboteur(fleet, chanceFrom(`${options.seed} faults`), options);
    const anyone = clients.plain();
    const news = anyone.follow(WORLD_EVENTS, await anyone.ask(WORLD_FEED));
    const { players, spectators, visits, raids, brokenRaids } = await Promise.race([
      play(options, fleet, clients, saboteur),
      saboteur.failed,
    ]);
    const visited = await visits.finish();
    const ending = await settle(clients, [...players, ...visits.players], spectators, news);
    const raided: History['raids'] = [];
    const deadline = Date.now() + SETTLE_MS;
    for (const takeStock of raids)
      await takeStock(deadline).then(
        (raid) => raided.push(raid),
        (error) => brokenRaids.push(error),
      );
    await fleet.killNodes();
    const history: History = {
      ...ending,
      raids: raided,
      visits: visited,
      unknownPlayers: visits.unknownPlayers,
      failovers: saboteur.failovers,
      troubles: [
        ...fleet.nodes.flatMap((node) => node.troubles),
        ...visits.surprises,
        ...brokenRaids.map((error) => `A raid could not go on: ${error}`),
      ],
    };
    return { history, faults: saboteur.struck, retries: clients.retries, resumes: clients.resumes };
  } catch (cause) {
    throw new Error(`The run could not finish. ${await fleet.describe()}`, { cause });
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
    if (commands % COMMANDS_PER_VISIT === 1 && goesOn()) void visits.begin();
    options.onProgress?.(commands);
  };
  const goesOn = () => !saboteur.isDone || commands < options.commands;
  let admitted = 0;
  const admit = ({ id, token }, isTyped = false) => {
    const chance = chanceFrom(`${options.seed} player ${admitted++}`);
    const name = `player ${id}${isTyped ? ' (typed client)' : ''}`;
    return new Player(id, name, isTyped ? clients.typed(token) : clients.plain(token), chance, answered);
  };
  const visits = new Visits(clients, chanceFrom(`${options.seed} visits`), admit);
  saboteur.aim = (node) => visits.aim(node);

  // Before any fault, since createPlayer takes no key.
  const players: Player[] = [];
  for (let i = 0; i < options.players; i++) {
    const account = await new Api(fleet.nodes[0].url).newPlayer();
    players.push(admit(account, i % PLAYERS_PER_TYPED_CLIENT === 0));
  }
  await Promise.all(players.map((player) => player.prepare()));

  const adventures = players.map(async (player) => {
    // The pause keeps a few players on a fast machine from outrunning the 1,000 events that a feed can resume over.
    while (goesOn()) await Promise.all([player.play(), sleep(40)]);
  });
  const spectators: Spectators = new Map();
  const watch = (id) => spectators.set(id, clients.plain().follow(DUEL_TURNS, { id }));
  const arenas = Array.from({ length: Math.ceil(players.length / PLAYERS_PER_DUEL) }, async (_, arena) => {
    const chance = chanceFrom(`${options.seed} arena ${arena}`);
    while (goesOn()) {
      const first = chance.between(0, players.length - 1);
      const three = [0, 1, 2].map((offset) => players[(first + offset) % players.length]);
      await Promise.all([playDuel(three, chance, watch), sleep(200)]);
    }
  });
  const raids: Awaited<ReturnType<typeof playRaid>>[] = [];
  // As when a failover has lost a raider. That is a finding, and no reason to end the run.
  const brokenRaids: unknown[] = [];
  const camps = Array.from({ length: Math.ceil(players.length / PLAYERS_PER_RAID) }, async (_, camp) => {
    const chance = chanceFrom(`${options.seed} raids ${camp}`);
    while (goesOn()) {
      const raid = playRaid(clients, chance, answered).then(
        (takeStock) => raids.push(takeStock),
        (error) => brokenRaids.push(error),
      );
      await Promise.all([raid, sleep(1500)]);
    }
  });
  await Promise.all([...adventures, ...arenas, ...camps]);
  return { players, spectators, visits, raids, brokenRaids };
}

/** Lets deadlines, ratings and feeds run out, and reads the final state. What never comes is the checker's to find. */
async function settle(clients: Clients, players: Player[], spectators: Spectators, news: Follower) {
  const deadline = Date.now() + SETTLE_MS;
  const newsDeadline = Date.now() + NEWS_MS;
  const until = async (done: () => boolean, end = deadline) => {
    while (!done() && Date.now() < end) await sleep(100);
  };

  const anyone = clients.plain();
  const vanished: string[] = [];

  const duels: History['duels'] = [];
  for (const [id, spectator] of spectators) {
    if (!spectator.isOver && (await anyone.ask(DUEL_REPLAY, { id })) === null) {
      vanished.push(id);
      continue;
    }
    await until(() => spectator.isOver);
    spectator.confirm();
    await until(() => spectator.isOver);
    const { events, withdrawn, error, story } = spectator;
    const state = await anyone.ask(DUEL_REPLAY, { id });
    if (state) duels.push({ id, state, events, withdrawn, error, story });
    else vanished.push(id);
  }
  const takeStock = async (player: Player) => {
    const { id, feed } = player;
    const own = duels.filter(({ state }) => state.sides.some((side) => side.player?.id === id));
    await until(
      () => feed.isOver || feed.events.filter(({ type }) => type === 'DuelEnded').length >= own.length,
    );
    await player
      .takeStock(deadline)
      .catch((error) => (isSignedOut(error) ? vanished.push(player.name) : Promise.reject(error)));
  };
  await Promise.all(players.filter(({ isDeleted }) => !isDeleted).map(takeStock));

  // Only now, when no rating is still to move.
  const histories: History['players'] = [];
  for (const { id, name, commands, exports, isDeleted, stock, ask } of players) {
    if (stock)
      histories.push({
        id,
        name,
        commands,
        exports,
        isDeleted,
        ...stock,
        ranks: isDeleted ? {} : await ask(RANKS),
      });
  }
  const boards: History['boards'] = {};
  for (const metric of METRICS) boards[metric] = (await anyone.ask(BOARD, { metric })).rows;
  const worldStats = await anyone.ask(WORLD_STATS);
  const due = newsOf({ players: histories, duels }).length;
  await until(() => news.isOver || news.events.length >= due, newsDeadline);
  const { events, withdrawn, error } = news;
  return {
    duels,
    players: histories,
    vanished,
    boards,
    worldStats,
    news: { events: [...events], withdrawn, error },
  };
}
