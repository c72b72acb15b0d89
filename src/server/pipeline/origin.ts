import type { Caller } from '../../core/context.ts';
import type { Bill } from '../limits/bill.ts';
import type { Batch } from '../limits/cost.ts';
import type { LargeResults } from './large-results.ts';

/** How an operation reached the pipeline. */
export interface Origin {
  caller: Caller;
  requestId: string;
  /** The caller's W3C trace context. */
  traceparent: string | undefined;
  transport: 'http' | 'ws';
  /** The size of the request or message that carried it. */
  bytes: number;
  /** It came by GET, which must change nothing. */
  safe?: boolean;
  /** Undefined with RATE_LIMIT=off. */
  bill: Bill | undefined;
  /** Left by the pipeline, for the transport to release. */
  large?: LargeResults;
  /** From the URL of an event stream, in place of a token. */
  ticket?: string;
  /** Of an event stream that reconnects. */
  lastEventId?: string;
  /** The same for all operations of one batch. */
  batch?: Batch;
}
