import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { inBatches } from '../players.ts';
import { addressAt, ask, newPlayer } from './callers.ts';
import { addGoal, BOARD, GOALS, record, step } from './play.ts';

const PLAYERS = 50;
const PACE_MS = 250;

const turns = [step, (player) => ask(player, GOALS), step, record, (player) => ask(player, BOARD)];

export const ordinaryPlayers = (port) =>
  inBatches(PLAYERS, 10, async (index) => {
    const player = await newPlayer(port, addressAt(1 + index));
    await addGoal(player);
    return player;
  });

/** On a connection of its own, as a balancer's is. */
const checkHealth = (port) =>
  new Promise((resolve, reject) => {
    get(
      { host: '127.0.0.1', port, path: '/healthz', agent: false, signal: AbortSignal.timeout(5000) },
      (response) =>
        response.resume().statusCode === 200 ? resolve(undefined) : reject(new Error('Unhealthy.')),
    ).on('error', reject);
  });

/** Plays until `work` settles. A latency counts from when its request was due, so a stall counts for all that it held up. */
export async function playDuring(players, work) {
  let endsAt = Infinity;
  const latencies = [];
  const errors = [];
  const keepUp = async (offset, act) => {
    for (let count = 0, due = performance.now() + offset; due < endsAt; count++, due += PACE_MS) {
      if (due > performance.now()) await sleep(due - performance.now());
      await act(count, due).catch(({ message }) => errors.push(message));
    }
  };
  const [result] = await Promise.all([
    work.finally(() => {
      endsAt = performance.now();
    }),
    keepUp(0, () => checkHealth(players[0].port)),
    ...players.map((player, index) =>
      keepUp((index * PACE_MS) / players.length, (count, due) =>
        turns[(count + index) % turns.length](player).finally(() => latencies.push(performance.now() - due)),
      ),
    ),
  ]);
  return { result, errors, p99: percentile(latencies, 0.99) };
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
