// The package's `tallgrass/client` entry: all that is exported here is public.
export { type Client, type ClientOptions, createClient, type OperationOptions } from './client.ts';
export type { TypedDocument } from './documents.ts';
export { type ErrorCode, TallgrassError } from './errors.ts';
export * from './generated.ts';
export { createIntents, type Intents, type IntentsOptions } from './intents.ts';
export { createOutbox, type Outbox, type OutboxOptions } from './outbox.ts';
export type { OutboxRecord, OutboxStorage } from './outbox-storage.ts';
export { unwrap } from './refusals.ts';
export type { ConnectionStatus } from './socket.ts';
