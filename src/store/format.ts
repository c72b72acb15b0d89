import { UsageError } from '../kernel/errors.ts';

export const FORMAT_VERSION = 2;

/** What a store records about itself. */
export interface Format {
  version: number;
  partitions: number;
  /** Set from a restore's first write until after its last. */
  restoring?: boolean;
  /** Set on Redis until what format 1 stored has been packed. */
  upgrading?: boolean;
}

/** Throws unless this release can work on a store that describes itself with `recorded`. */
export function checkFormat(recorded: string, partitions: number, place: string): Format {
  const format = parse(recorded);
  if (format && format.version > FORMAT_VERSION) {
    throw new UsageError(
      `The data in ${place} has format version ${format.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Tallgrass.`,
    );
  }
  if (!format || ![1, FORMAT_VERSION].includes(format.version) || format.partitions !== partitions) {
    throw new UsageError(`The data in ${place} is not in a format that Tallgrass knows. Use another place.`);
  }
  return format;
}

export function halfRestored(place: string): UsageError {
  return new UsageError(
    `A restore into ${place} has not finished. Wait for it, or if it has stopped, run "tallgrass restore FILE --start-over".`,
  );
}

/** Why a store that answers serves nothing. */
export class WorldLost extends UsageError {}

export function worldLost(place: string): WorldLost {
  return new WorldLost(
    `${place} has lost the world, or part of it. First copy Redis's files, since it saves over them, also when it stops. Then start it on those, or stop every server and run "tallgrass restore FILE". To go on without what is lost, run "tallgrass accept-loss".`,
  );
}

export function noWorld(place: string): UsageError {
  return new UsageError(
    `There is no world in ${place}. Use the same DATA_DIR, or REDIS_URL and REDIS_PREFIX, as the server.`,
  );
}

function parse(recorded: string): Format | null {
  try {
    return JSON.parse(recorded);
  } catch {
    return null;
  }
}
