import { styleText } from 'node:util';
import { type Input, keyboardInput, pipedInput } from './input.ts';
import { plain } from './text.ts';

const ENTER_OWN_SCREEN = '\x1b[?1049h';
const LEAVE_OWN_SCREEN = '\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[J';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Style = Parameters<typeof styleText>[0];

/** A line of text, or of pieces that each have a style. */
export type Line = string | [text: string, style?: Style][];

export interface Choice<T> {
  /** The first is shown. */
  keys: string[];
  label: string;
  value: T;
}

export const choice = <const T>(keys: string, label: string, value: T): Choice<T> => ({
  keys: keys.split(' '),
  label,
  value,
});

/** All that the game shows goes through here, and so through `plain`. */
export class Screen {
  readonly #output: NodeJS.WriteStream;
  readonly #input: Input;
  readonly #interactive: boolean;
  #notes: string[] = [];

  constructor(input: NodeJS.ReadStream, output: NodeJS.WriteStream) {
    this.#output = output;
    this.#interactive = input.isTTY && output.isTTY && process.env.TERM !== 'dumb';
    // A keyboard is read raw even when the output is not a screen, or a password would be echoed.
    this.#input = input.isTTY ? keyboardInput(input, output) : pipedInput(input, output);
    if (this.#interactive) output.write(ENTER_OWN_SCREEN);
    for (const signal of SIGNALS) process.once(signal, this.#die);
  }

  readonly #die = (signal: NodeJS.Signals): void => {
    try {
      this.close();
    } finally {
      process.kill(process.pid, signal);
    }
  };

  /** Leaves the terminal as it was found. */
  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#die);
    if (this.#interactive) this.#output.write(LEAVE_OWN_SCREEN);
    this.#input.close();
  }

  /** Shown under the next view. */
  note(...lines: string[]): void {
    this.#notes.push(...lines);
  }

  show(title: string, lines: Line[] = []): void {
    const notes = this.#notes.splice(0).map((note): Line => [[note, 'yellow']]);
    this.#output.write(this.#interactive ? CLEAR : '\n');
    for (const block of [[[[title, 'bold']] as Line], lines, notes]) {
      if (block.length > 0) this.#print([...block, '']);
    }
  }

  /** Shows a long list a screenful at a time, and leaves the last of it showing. False if that was not reached. */
  async list(title: string, lines: string[]): Promise<boolean> {
    const size = this.#interactive ? Math.max(5, this.#output.rows - 7) : lines.length;
    for (let start = 0; ; start += size) {
      this.show(title, lines.slice(start, start + size));
      if (start + size >= lines.length) return true;
      if (!(await this.choose([choice('m space', 'more', true), choice('b escape', 'enough', false)])))
        return false;
    }
  }

  async choose<T>(choices: Choice<T>[]): Promise<T> {
    const width = this.#output.columns || 80;
    const rows: [string, Style?][][] = [];
    let used = width;
    for (const { keys, label } of choices) {
      const item: [string, Style?][] = [[`[${keys[0]}]`, 'cyan'], [` ${label}`]];
      const length = `  [${keys[0]}] ${label}`.length;
      if (used + length > width) {
        rows.push(item);
        used = length;
      } else {
        rows.at(-1)?.push(['  '], ...item);
        used += length;
      }
    }
    this.#print(rows);
    for (;;) {
      const typed = await this.#input.choice();
      const found = choices.find(({ keys, label }) => keys.includes(typed) || label.toLowerCase() === typed);
      if (found) return found.value;
      if (!this.#interactive)
        this.#print([`Choose one of ${choices.map(({ keys }) => keys[0]).join(', ')}.`]);
    }
  }

  async ask(prompt: string): Promise<string> {
    return (await this.#input.line(`${plain(prompt)}: `, false)).trim();
  }

  askSecret(prompt: string): Promise<string> {
    return this.#input.line(`${prompt}: `, true);
  }

  /** Asks until it gets a whole number. Undefined for an empty answer. */
  async askNumber(prompt: string): Promise<number | undefined> {
    for (;;) {
      const answer = await this.ask(prompt);
      if (answer === '') return undefined;
      if (/^\d{1,9}$/.test(answer)) return Number(answer);
      this.#print(['Type a whole number of up to 9 digits, or nothing to go back.']);
    }
  }

  confirm(question: string): Promise<boolean> {
    this.#print([question]);
    return this.choose([choice('y', 'yes', true), choice('n escape', 'no', false)]);
  }

  #print(lines: Line[]): void {
    const coloured = this.#interactive && this.#output.hasColors();
    const paint = ([text, style]: [string, Style?]): string =>
      coloured && style ? styleText(style, plain(text)) : plain(text);
    const texts = lines.map((line) => (typeof line === 'string' ? plain(line) : line.map(paint).join('')));
    this.#output.write(`${texts.join('\n')}\n`);
  }
}
