import { type DestinationStream, pino, stdTimeFunctions } from 'pino';
import type { Logger } from '../kernel/log.ts';
import type { Settings } from './settings.ts';

// Only these fields: libraries hang more on an error, and ioredis the whole command, stored secrets included.
function describe(error: unknown, depth: number = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause !== undefined && depth < 3 ? describe(error.cause, depth + 1) : undefined;
  return { type: error.name, message: error.message, stack: error.stack, cause };
}

/** One JSON object a line, on standard output unless told otherwise. */
export function createLogger(level: Settings['logLevel'], destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describe(error) },
    },
    destination,
  );
}
