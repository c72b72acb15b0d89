import {
  type AggregateKind,
  type AggregateName,
  type Collection,
  defineAggregate,
  defineCollection,
  defineFamily,
  type Family,
  type Logged,
  type WorldEvent,
} from '../../kit/index.ts';

export interface Webhook {
  id: string;
  url: string;
  kinds: string[];
  secret: string;
  createdAt: number;
  /** In the world's log: all before it has been tried once. */
  cursor: string;
  /** When its task for retries is due, if it has one. */
  retryAt?: number;
  /** Cleared by a delivery that leaves nothing waiting. */
  lastError?: string;
  lastDeliveredAt?: number;
  givenUp: number;
  /** When it last found that the world's log had let events go before their turn. */
  lastGapAt?: number;
  /** Its receiver answered 410, and so wants no more. */
  isStopped?: boolean;
}

/** An event that its receiver has not taken yet. */
export interface Delivery {
  event: Logged<WorldEvent>;
  failures: number;
  firstTriedAt: number;
}

/** There is one, which holds them all. */
export const webhooksAggregate: AggregateKind = defineAggregate('webhooks');
export const WEBHOOKS_ID = 'all';
export const WEBHOOKS: AggregateName = webhooksAggregate(WEBHOOKS_ID);

export const webhookList: Collection<Webhook> = defineCollection('webhooks');
/** By webhook, then by when each is due. */
export const retriesOf: Family<Collection<Delivery>> = defineFamily(defineCollection('webhookRetries'));
