import type { GraphQLError } from 'graphql';
import type { Notes } from '../../core/operation-notes.ts';
import { SECOND } from '../../kernel/clock.ts';
import type { ApiError } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { type Window, windowOf } from '../../kernel/windows.ts';
import { OVERLOADED } from '../limits/turns.ts';
import type { Metrics } from '../metrics.ts';
import { causeOf } from './errors.ts';
import type { Origin } from './origin.ts';

/** What a report needs of an operation's origin. */
export type ReportOrigin = Pick<Origin, 'requestId' | 'transport'> & { traceparent?: string };

export interface Report {
  operationName: unknown;
  /** Such as `Mutation.move`, or `none` if it never got that far. */
  field: string;
  errors: readonly Pick<GraphQLError, 'extensions'>[] | undefined;
  notes: Notes;
  ms: number;
}

const WINDOW_MS = 10 * SECOND;
const LINES_PER_WINDOW = 100;
/** The server's failures. Any other is the caller's. */
const OUR_FAULT = new Set(['INTERNAL_SERVER_ERROR', 'UNAVAILABLE']);

/** A name that has not been parsed is any text that the client chose. */
const isName = (name: unknown): boolean => typeof name === 'string' && /^\w{1,128}$/.test(name);

/** Counts and logs each operation. */
export class Reports {
  readonly #metrics: Metrics;
  readonly #log: Logger;
  readonly #slowMs: number;
  /** By outcome, so that a flood of one hides no other. */
  readonly #windows = new Map<string, Window>();

  constructor(metrics: Metrics, log: Logger, slowMs: number) {
    this.#metrics = metrics;
    this.#log = log;
    this.#slowMs = slowMs;
  }

  add({ requestId, traceparent, transport }: ReportOrigin, report: Report): void {
    const { field, errors, notes, ms } = report;
    const outcome = errors?.[0] ? String(errors[0].extensions?.code ?? 'ERROR') : 'ok';
    this.#metrics.operations.inc({ transport, field, outcome });
    this.#metrics.latency.observe({ field }, ms / 1000);
    for (const { mutation, code } of notes.refusals ?? []) {
      this.#metrics.refusals.inc({ field: `Mutation.${mutation}`, code });
    }
    const line = {
      requestId,
      traceparent,
      traceId: traceparent?.slice(3, 35),
      transport,
      operationName: isName(report.operationName) ? report.operationName : undefined,
      field,
      playerId: notes.playerId,
      outcome,
      cause: errors?.[0] && causeOf(errors[0]),
      refusal: notes.refusals?.[0]?.code,
      ms: Math.round(ms * 100) / 100,
    };
    const isSlow = ms >= this.#slowMs;
    // Asking for a persisted query that is not there yet is how a client registers it.
    const hasFailed = outcome !== 'ok' && outcome !== 'PERSISTED_QUERY_NOT_FOUND';
    if (!(isSlow || hasFailed) || !this.#hasRoom(outcome)) this.#log.debug(line, 'operation');
    else this.#log[isSlow || OUR_FAULT.has(outcome) ? 'warn' : 'info'](line, 'operation');
  }

  /** An overloaded node has no time for more than a count. */
  addRefusal(origin: ReportOrigin, refusal: ApiError): void {
    if (refusal === OVERLOADED) this.#metrics.shed.inc();
    else this.add(origin, { operationName: undefined, field: 'none', errors: [refusal], notes: {}, ms: 0 });
  }

  /** No client can fill the disk, and nor can an outage. */
  #hasRoom(outcome: string): boolean {
    const window = windowOf(this.#windows, outcome, performance.now(), WINDOW_MS);
    if (window.count++ === LINES_PER_WINDOW) {
      this.#log.warn({ outcome }, 'Many operations have this outcome. For up to 10 s they are only counted.');
    }
    return window.count <= LINES_PER_WINDOW;
  }
}
