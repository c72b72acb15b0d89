import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';

/** A held key repeats faster than a distant server answers, and the walk would go on long after it is let go. */
const REPEATS_AHEAD = 4;

/** Thrown by a read when the input has ended. */
export class InputEnded extends Error {}

export interface Input {
  /** One key's name from a keyboard, or one line from a pipe. */
  choice(): Promise<string>;
  line(prompt: string, secret: boolean): Promise<string>;
  close(): void;
}

export function pipedInput(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Input {
  const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  // Taken at once: readline drops the lines that come while nobody listens.
  const lines = reader[Symbol.asyncIterator]();

  async function line(prompt: string): Promise<string> {
    output.write(prompt);
    const { done, value } = await lines.next();
    output.write('\n');
    if (done) throw new InputEnded();
    return value;
  }
  return { line, choice: async () => (await line('> ')).trim().toLowerCase(), close: () => reader.close() };
}

/** Keys wait in one queue for menus and lines alike, so that nothing typed ahead is lost between them. */
export function keyboardInput(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Input {
  const queue: Key[] = [];
  let ended = false;
  let wake = (): void => {};

  const onKey = (_text: string, key: Key): void => {
    // In raw mode Ctrl-C is just a key, and it must work while the game waits for the server.
    if (key.ctrl && key.name === 'c') process.kill(process.pid, 'SIGINT');
    else queue.push(key);
    wake();
  };
  const onEnd = (): void => {
    ended = true;
    wake();
  };
  emitKeypressEvents(input);
  input.setRawMode(true).on('keypress', onKey).on('end', onEnd);

  async function next(): Promise<Key> {
    while (queue.length === 0 && !ended) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const key = queue.shift();
    if (!key || (key.ctrl && key.name === 'd')) throw new InputEnded();
    return key;
  }

  return {
    async choice() {
      const { name, sequence, ctrl } = await next();
      while (
        queue.length > REPEATS_AHEAD &&
        queue.slice(0, REPEATS_AHEAD + 1).every((key) => key.sequence === sequence)
      ) {
        queue.shift();
      }
      return ctrl ? '' : (name ?? sequence ?? '');
    },
    async line(prompt, secret) {
      if (secret) output.write(prompt);
      const editor = createInterface({
        input: new PassThrough(),
        output: secret ? undefined : output,
        terminal: true,
        prompt,
      });
      try {
        editor.prompt();
        for (let key = await next(); key.name !== 'return' && key.name !== 'enter'; key = await next()) {
          // readline would suspend the process and leave the terminal raw.
          if (!(key.ctrl && key.name === 'z')) editor.write(key.sequence ?? '', key);
        }
        return editor.line;
      } finally {
        editor.close();
        output.write('\n');
      }
    },
    close() {
      input.off('keypress', onKey).off('end', onEnd).setRawMode(false).pause();
    },
  };
}
