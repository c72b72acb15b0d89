import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { textFrame } from '../../src/server/transports/text-frame.ts';

test.each([4, 125, 126, 127, 65_535, 65_536, 70_000])(
  'a frame of %i bytes is the one that ws makes',
  (bytes) => {
    const text = `🌿${'a'.repeat(bytes - 4)}`;
    const made = Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false });
    expect(textFrame(text).equals(Buffer.concat(made))).toBe(true);
  },
);
