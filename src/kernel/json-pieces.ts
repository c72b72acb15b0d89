import { setImmediate as nextTurn } from 'node:timers/promises';

const PIECE_LENGTH = 64 * 1024;

/** Smaller values are left to `JSON.stringify`, which is far quicker. */
const SMALL_LENGTH = PIECE_LENGTH / 2;

const isLeftOut = (value: unknown): boolean =>
  value === undefined || typeof value === 'function' || typeof value === 'symbol';

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

/** About what is left of `room` after the value. It stops looking when there is none. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length;
  if (typeof value !== 'object' || value === null) return room;
  let left = room;
  for (const item of Object.values(value)) {
    left = roomAfter(item, left - 16);
    if (left < 0) break;
  }
  return left;
}

/** Whether its JSON is more than one piece. */
export function isLong(value: unknown): boolean {
  return roomAfter(value, PIECE_LENGTH) < 0;
}

function* textParts(text: string): Generator<string> {
  yield '"';
  for (let start = 0; start < text.length; ) {
    let end = start + PIECE_LENGTH;
    // Not between the halves of a character.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield JSON.stringify(text.slice(start, end)).slice(1, -1);
    start = end;
  }
  yield '"';
}

/** The text of `JSON.stringify(value)`, a little at a time. */
export function* jsonParts(value: unknown): Generator<string> {
  if (roomAfter(value, SMALL_LENGTH) >= 0) yield JSON.stringify(value) ?? 'null';
  else if (typeof value === 'string') yield* textParts(value);
  else if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ',';
      yield* jsonParts(item);
    }
    yield ']';
  } else if (isPlain(value)) {
    yield '{';
    const entries = Object.entries(value).filter(([, item]) => !isLeftOut(item));
    for (const [index, [key, item]] of entries.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* jsonParts(item);
    }
    yield '}';
  } else yield JSON.stringify(value) ?? 'null';
}

/** Gathers parts into pieces worth a write, and makes each in a turn of the event loop of its own. */
export async function* inPieces(parts: Iterable<string>): AsyncGenerator<Buffer> {
  let piece = '';
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield Buffer.from(piece);
    piece = '';
    await nextTurn();
  }
  if (piece) yield Buffer.from(piece);
}
