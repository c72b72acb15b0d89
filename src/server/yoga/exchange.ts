import type { ExecutionResult } from 'graphql';
import type { Origin } from '../pipeline/origin.ts';
import type { ResultStream } from '../pipeline/stream.ts';

/** One request's way through Yoga: what the transport gives our hooks, and what they leave for it. */
export interface Exchange {
  origin: Origin;
  /** The result of an operation that has run already. Yoga is to give it a status and a media type. */
  ready?: ExecutionResult;
  /** Those that Yoga found in the request, in order. */
  operations: { name: unknown; startedAt: number; hasRun: boolean }[];
  /** An accepted subscription. Yoga's response then has only its headers. */
  stream?: ResultStream;
  /** What Yoga wrote, if it was one result. */
  result?: ExecutionResult;
}

/** The subscription, unless a plugin has put a response of its own in place of Yoga's. */
export function acceptedStream({ stream }: Exchange, reply: Response): ResultStream | undefined {
  return stream && reply.status === 200 && !reply.body ? stream : undefined;
}

/** Its key in Yoga's context. */
export const EXCHANGE: unique symbol = Symbol('exchange');

export interface YogaContext {
  [EXCHANGE]: Exchange;
}
