import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Turns } from '../../src/server/limits/turns.ts';

/** Operations a second. */
const LOAD = { light: 1, heavy: 100 };

let now: number;
let turns: Turns;
let started: string[];

beforeEach(() => {
  now = 1000;
  turns = new Turns();
  started = [];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => void vi.restoreAllMocks());

async function ask(caller: keyof typeof LOAD) {
  const refusal = await turns.wait({ account: { weight: 1 }, load: () => LOAD[caller] });
  started.push(refusal ? `${caller}, refused` : caller);
}

/** A connection in every turn of the event loop, each of which takes a millisecond by the test's clock. */
async function acceptFor(ms: number) {
  for (let count = 0; count < ms; count++) {
    turns.connectionAccepted();
    await nextTurn();
    now++;
  }
}

test('with no connection to accept, requests start at the end of their turn', async () => {
  void ask('heavy');
  void ask('light');
  await nextTurn();
  expect(started).toEqual(['heavy', 'light']);
});

test('requests wait while connections are accepted, and start in the first turn without one', async () => {
  void ask('light');
  await acceptFor(10);
  expect(started).toEqual([]);

  await nextTurn();
  expect(started).toEqual(['light']);
});

test('connections that keep coming hold a request up for 25 ms', async () => {
  void ask('light');
  await acceptFor(25);
  expect(started).toEqual([]);

  await acceptFor(1);
  expect(started).toEqual(['light']);
});

test('after that, light callers pass heavy ones, who wait 100 ms more', async () => {
  void ask('light');
  await acceptFor(26);
  started = [];

  void ask('heavy');
  void ask('light');
  await acceptFor(26);
  expect(started).toEqual(['light']);

  // The third of these rounds passes the 100 ms.
  for (const expected of [false, false, true]) {
    void ask('light');
    await acceptFor(26);
    expect(started.includes('heavy')).toBe(expected);
  }
});

test('a heavy caller waits no longer once the connections have been accepted', async () => {
  void ask('light');
  await acceptFor(26);

  void ask('heavy');
  await nextTurn();
  expect(started).toEqual(['light', 'heavy']);
});

test('with the limits off, when turns can be long, they hold a request up for 500 ms', async () => {
  void turns.wait(undefined).then(() => started.push('unlimited'));
  await acceptFor(499);
  expect(started).toEqual([]);

  await acceptFor(3);
  expect(started).toEqual(['unlimited']);
});
