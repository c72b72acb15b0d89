import { limits, overLimit } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Parsed, `[{},{},…]` takes twenty times its size. So a large text is counted first; strings weigh nothing. */
export function checkJsonValues(json: Buffer): void {
  if (json.length <= limits.jsonValues) return;
  let values = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > limits.jsonValues) {
      throw overLimit('jsonValues', (max) => `A request may hold at most ${max} JSON values.`);
    }
  }
}

export function checkVariableDepth(value: unknown, depth: number = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > limits.variableDepth) {
    throw overLimit('variableDepth', (max) => `Variables may nest to a depth of at most ${max}.`);
  }
  for (const inner of Object.values(value)) checkVariableDepth(inner, depth + 1);
}
