const FINAL_TEXT = 0x81;

/**
 * A whole WebSocket message from a server (RFC 6455, section 5.2). `ws` writes the header and the text apart, which
 * costs more than all else in a delivery but the system call. It queues nothing while compression is off, so a frame
 * can go past it.
 */
export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}
