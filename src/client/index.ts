// The package's `tallgrass/client` entry: all that is exported here is public.
export { type Client, type ClientOptions, createClient, type OperationOptions } from './client.ts';
export type { TypedDocument } from './documents.ts';
export { type ErrorCode, TallgrassError, unwrap } from './errors.ts';
export * from './generated.ts';
export type { ConnectionStatus } from './socket.ts';
