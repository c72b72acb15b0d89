import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { inBatches } from '../players.ts';
import { postForText } from '../post.ts';
import { addressAt, newPlayer } from './callers.ts';
import { percentile } from './ordinary.ts';
import { addGoal, BOARD, GOALS, RECORD } from './play.ts';

const PLAYERS = 600;
const CLIENTS = 64;
/** Under the limit on a player, so that only overload can refuse them. */
const EACH_PER_SECOND = 30;
const MOST_UNANSWERED = 10_000;
/** A node lets a backlog be for a moment, in case it passes. */
const SETTLING_MS = 2000;

const rename = ({ sent }) => ({
  query: 'mutation($name: String) { updatePlayer(name: $name) { __typename } }',
  variables: { name: `Busy ${sent}` },
});
const recording = ({ goalId }) => ({ query: RECORD, variables: { goalId, key: randomUUID() } });

/** What a flood is made of. Each request is right in any order, which a step would not be. */
export const loads = {
  /** The ordinary players' turns, with a rename in place of each step. */
  play: [rename, () => ({ query: GOALS }), rename, recording, () => ({ query: BOARD })],
  /** The cheapest commit, beside which a refusal is at its dearest. */
  renames: [rename],
};

/** Gives `ok` or a code, and parses nothing, so as to leave the machine to the node. */
async function send(player) {
  const { token, address, load } = player;
  const params = load[player.sent++ % load.length](player);
  const text = await postForText(player, token, params, address).catch(() => undefined);
  if (text === undefined) return 'no answer';
  return /"code":"(\w+)"/.exec(text)?.[1] ?? (/"errors"|GameError/.test(text) ? 'failed' : 'ok');
}

/** Answers a second, with just enough clients to keep the node busy. */
async function peakOf(players, ms) {
  const endsAt = performance.now() + ms;
  let sent = 0;
  let served = 0;
  await inBatches(CLIENTS, CLIENTS, async () => {
    while (performance.now() < endsAt) if ((await send(players[sent++ % players.length])) === 'ok') served++;
  });
  return served / (ms / 1000);
}

/** Sends at a steady rate, whatever the answers. */
async function flood(players, perSecond, ms) {
  const started = performance.now();
  const outcomes = {};
  const refusals = [];
  const unanswered = new Set();
  let [due, offered, served] = [0, 0, 0];
  const counts = (time) => time > started + SETTLING_MS && time < started + ms;
  for (let now = started; now < started + ms; now = performance.now()) {
    for (; due < ((now - started) / 1000) * perSecond; due++) {
      if (unanswered.size >= MOST_UNANSWERED) continue;
      if (counts(now)) offered++;
      const answer = send(players[due % players.length]).then((outcome) => {
        unanswered.delete(answer);
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
        if (outcome === 'ok' && counts(performance.now())) served++;
        if (outcome !== 'ok' && counts(now)) refusals.push(performance.now() - now);
      });
      unanswered.add(answer);
    }
    await sleep(2);
  }
  await Promise.all(unanswered);
  const seconds = (ms - SETTLING_MS) / 1000;
  return {
    outcomes,
    offered: offered / seconds,
    served: served / seconds,
    refusalMs: percentile(refusals, 0.99),
  };
}

export async function overload(port, load) {
  const players = await inBatches(PLAYERS, 20, async (index) => {
    const player = await newPlayer(port, addressAt(1000 + index));
    await addGoal(player);
    return { ...player, load, sent: index };
  });
  await peakOf(players, 2000);
  return async (ms) => {
    const peak = await peakOf(players, 4000);
    const senders = players.slice(0, Math.ceil((2 * peak) / EACH_PER_SECOND));
    const { outcomes, ...load } = await flood(senders, 2 * peak, ms + SETTLING_MS);
    return { outcomes, load: { peak, ...load } };
  };
}
