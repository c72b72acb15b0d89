import { limits, overLimit } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Parsed, `[{},{},…]` takes twenty times its size. So a large text is counted first; strings weigh nothing. */
export class JsonValues {
  #count = 0;
  #inString = false;
  /** 1 if the last chunk ended with a backslash. */
  #skip = 0;

  static couldBeTooMany(bytes: number): boolean {
    return bytes > limits.jsonValues;
  }

  /** Takes the next chunk of the text, and throws once there are too many. */
  add(json: Buffer): void {
    let inString = this.#inString;
    let at = this.#skip;
    for (; at < json.length; at++) {
      const byte = json[at];
      if (byte === QUOTE) inString = !inString;
      else if (inString) at += byte === BACKSLASH ? 1 : 0;
      else if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++this.#count > limits.jsonValues) {
        throw overLimit('jsonValues', (max) => `A request may hold at most ${max} JSON values.`);
      }
    }
    this.#inString = inString;
    this.#skip = at - json.length;
  }
}

export function checkVariableDepth(value: unknown, depth: number = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > limits.variableDepth) {
    throw overLimit('variableDepth', (max) => `Variables may nest to a depth of at most ${max}.`);
  }
  for (const inner of Object.values(value)) checkVariableDepth(inner, depth + 1);
}
