import type { Redis } from 'ioredis';

const BEAT_MS = 500;
const SILENT_BEATS = 6;

/**
 * Cuts a connection that has gone silent, which TCP would take minutes to notice. It covers the
 * handshake too. `excused` says when silence is expected.
 */
export function watchHeartbeat(redis: Redis, excused: () => boolean = () => false): () => void {
  let watched: unknown;
  let bytesRead = 0;
  let silentBeats = 0;
  const timer = setInterval(() => {
    const { stream, status } = redis;
    const open = status === 'connect' || status === 'ready';
    if (!open || stream !== watched || stream.bytesRead !== bytesRead || excused()) {
      watched = stream;
      bytesRead = stream?.bytesRead;
      silentBeats = 0;
    } else if (++silentBeats === SILENT_BEATS) {
      stream.destroy(new Error('The connection went silent.'));
    } else if (silentBeats === 1 && status === 'ready') {
      redis.ping().catch(() => {});
    }
  }, BEAT_MS).unref();
  const stop = () => clearInterval(timer);
  redis.once('end', stop);
  return stop;
}
