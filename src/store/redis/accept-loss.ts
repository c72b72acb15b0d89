import { halfRestored } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import { openRedis } from './format.ts';
import { forgetLoss } from './marks.ts';

/** Lets servers go on with what is left of a world. Resolves to false if nothing was lost. */
export function acceptLoss(settings: RedisSettings): Promise<boolean> {
  const ignore = (): void => {};
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  return openRedis(settings, log, async (format, redis) => {
    if (format?.restoring) throw halfRestored(redis.connection.description);
    const wasLost = await forgetLoss(redis);
    redis.connection.close();
    return wasLost;
  });
}
