import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { MoveDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

// 40 kB an event, so that the system's socket buffers fill long before the last one.
const KEYS = Array.from({ length: 50 }, (_, index) => `key${index}: idempotencyKey`).join(' ');
const HEAVY = `subscription($after: SafeInt) { playerEvents(after: $after) { sequence ${KEYS} } }`;
const EVENTS = 600;

onStore('embedded', 'a reader that stops reading', { rules: { capture: { map: ['C.'] } } }, (world) => {
  test('delays no one, is cut off, and resumes where it was', async () => {
    const player = await world.newPlayer();
    const socket = await openSocket(player);
    socket.subscribe('slow', HEAVY, { after: 0 });
    socket.ws.pause();
    const headers = { ...player.headers, accept: 'text/event-stream', 'content-type': 'application/json' };
    const [stream] = await once(
      request(`${world.url}/graphql`, { method: 'POST', headers }).end(JSON.stringify({ query: HEAVY })),
      'response',
    );
    const quick = player.subscribe(PlayerEventsDocument, { after: 0 });

    for (let step = 0; step < EVENTS; step++)
      await player.get(MoveDocument, {
        direction: step % 2 ? 'LEFT' : 'RIGHT',
        idempotencyKey: `${step}`.padEnd(256, '草'),
      });
    await quick.take(EVENTS);
    quick.close();
    await expect
      .poll(() => world.metric('tallgrass_slow_readers_total'), { timeout: 40_000, interval: 250 })
      .toBe(2);
    await expect.poll(() => world.metric('tallgrass_feeds')).toBe(0);

    await expect(stream.toArray()).rejects.toThrow('aborted');
    socket.ws.resume();
    expect((await socket.closed).code).toBe(1006);
    const seen = socket.messages.map(({ payload }) => payload.data.playerEvents.sequence);
    expect(seen.length).toBeLessThan(EVENTS);
    const rest = await player
      .subscribe(PlayerEventsDocument, { after: seen.at(-1) })
      .take(EVENTS - seen.length);
    expect([...seen, ...rest.map(({ sequence }) => sequence)]).toEqual(
      Array.from({ length: EVENTS }, (_, index) => index + 1),
    );
  }, 120_000);
});
