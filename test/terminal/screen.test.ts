import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { drawMap } from '../../src/terminal/map.ts';
import { choice, Screen } from '../../src/terminal/screen.ts';
import { plain } from '../../src/terminal/text.ts';

/** Streams that claim to be a terminal of 12 rows. */
function terminal() {
  const state = { raw: false, shown: '' };
  const input = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode(raw) {
      state.raw = raw;
      return this;
    },
  });
  const output = Object.assign(new PassThrough(), {
    isTTY: true,
    columns: 80,
    rows: 12,
    hasColors: () => false,
  });
  output.on('data', (text) => {
    state.shown += text;
  });
  const screen = new Screen(input as never, output as never);
  onTestFinished(() => screen.close());
  return { screen, state, type: (keys) => input.write(keys) };
}

test('keys typed ahead reach a menu, an edited line and a password, which is not shown', async () => {
  const { screen, state, type } = terminal();
  type('z\x1b[AMistx\x7fy\rhunter2\r');
  expect(await screen.choose([choice('w', 'up', 'UP'), choice('s', 'down', 'DOWN')])).toBe('UP');
  expect(await screen.ask('Name')).toBe('Misty');
  expect(await screen.askSecret('Password')).toBe('hunter2');
  expect(state.shown).toContain('Password: ');
  expect(state.shown).not.toContain('hunter');
});

test('a key that is held down builds no backlog, and a line keeps its repeats', async () => {
  const { screen, type } = terminal();
  const choose = () => screen.choose([choice('d', 'right', 'RIGHT'), choice('q', 'quit', undefined)]);
  type(`${'d'.repeat(100)}q1000000\r`);
  let steps = 0;
  while (await choose()) steps++;
  expect(steps).toBe(5);
  expect(await screen.askNumber('Points')).toBe(1_000_000);
});

test('closing gives back line mode, and the handling of signals', () => {
  const listeners = process.listenerCount('SIGINT');
  const { screen, state } = terminal();
  expect([state.raw, process.listenerCount('SIGINT')]).toEqual([true, listeners + 1]);
  screen.close();
  expect([state.raw, process.listenerCount('SIGINT')]).toEqual([false, listeners]);
});

test("users' text cannot drive the terminal", () => {
  expect(plain('a\x1b[2J\u009b\u202eb\r\nc é🌿')).toBe('a\ufffd[2J\ufffd\ufffdb c é🌿');
  const { screen, state } = terminal();
  screen.note('\x07note');
  screen.show('\x07title', ['\x07line', [['\x07piece', 'red']]]);
  expect(state.shown.match(/.(?=title|line|piece|note)/g)).toEqual(Array(4).fill('\ufffd'));
});

test('a map larger than the screen scrolls to keep the player in view', () => {
  const map = { width: 500, height: 500, rows: Array(500).fill('.'.repeat(500)) };
  for (const at of [0, 250, 499]) {
    const tiles = drawMap(map, { x: at, y: at }).flat();
    expect(tiles).toHaveLength(39 * 12);
    expect(tiles.filter(([text]) => text === ' @')).toHaveLength(1);
  }
});
