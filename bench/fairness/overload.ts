import { setTimeout as sleep } from 'node:timers/promises';
import { inBatches } from '../players.ts';
import { addressAt, ask, newPlayer } from './callers.ts';
import { percentile } from './ordinary.ts';
import { outcomeOf } from './play.ts';

const PLAYERS = 600;
const CLIENTS = 64;
/** Under the limit on a player, so that only overload can refuse them. */
const EACH_PER_SECOND = 30;
const MOST_UNANSWERED = 10_000;
/** A node lets a backlog be for a moment, in case it passes. */
const SETTLING_MS = 2000;

/** A commit that is right in any order. */
const rename = (player) =>
  outcomeOf(
    ask(player, 'mutation($name: String) { updatePlayer(name: $name) { __typename } }', {
      name: `Busy ${player.sent++}`,
    }),
  );

/** Answers a second, with just enough clients to keep the node busy. */
async function peakOf(players, ms) {
  const endsAt = performance.now() + ms;
  let sent = 0;
  let served = 0;
  await inBatches(CLIENTS, CLIENTS, async () => {
    while (performance.now() < endsAt)
      if ((await rename(players[sent++ % players.length])).outcome === 'ok') served++;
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
      const answer = rename(players[due % players.length]).then(({ outcome }) => {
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

export async function overload({ port }) {
  const players = await inBatches(PLAYERS, 20, async (index) => ({
    ...(await newPlayer(port, addressAt(1000 + index))),
    sent: 0,
  }));
  await peakOf(players, 2000);
  return async (ms) => {
    const peak = await peakOf(players, 4000);
    const senders = players.slice(0, Math.ceil((2 * peak) / EACH_PER_SECOND));
    const { outcomes, ...load } = await flood(senders, 2 * peak, ms + SETTLING_MS);
    return { outcomes, load: { peak, ...load } };
  };
}
