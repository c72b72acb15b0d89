import type { Caller } from '../../core/context.ts';

/** How an operation reached the pipeline. */
export interface Origin {
  caller: Caller;
  requestId: string;
  transport: 'http' | 'ws';
  /** The size of the request or message that carried it. */
  bytes: number;
  /** It came by GET, which must change nothing. */
  safe?: boolean;
  /** What Yoga and its plugins know of an HTTP request. */
  yogaContext?: object;
}
