import type { Logger } from '../../kernel/log.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import type { Admission } from '../limits/admission.ts';
import type { Backlogs } from '../limits/backlogs.ts';
import type { Uploads } from '../limits/uploads.ts';
import type { Metrics } from '../metrics.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
import type { Settings } from '../settings.ts';
import type { PersistedQueries } from './persisted-queries.ts';

/** What the transports share. */
export interface ServerParts {
  settings: Settings;
  pipeline: Pipeline;
  admission: Admission;
  addresses: AddressLimits;
  uploads: Uploads;
  backlogs: Backlogs;
  /** Undefined with PERSISTED_QUERIES=off. */
  persisted: PersistedQueries | undefined;
  metrics: Metrics;
  log: Logger;
  /** Aborted when the server begins to shut down. */
  closing: AbortSignal;
}
