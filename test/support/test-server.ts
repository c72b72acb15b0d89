import { onTestFinished } from 'vitest';
import type { ServerOptions } from '../../src/index.ts';
import { createTestServer } from '../../src/testing/index.ts';

/** A server of `tallgrass/testing`, for the length of one test. */
export async function testServer(options?: ServerOptions) {
  const server = await createTestServer(options);
  onTestFinished(() => server.close());
  return server;
}
