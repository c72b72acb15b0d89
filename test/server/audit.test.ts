import { serverAudits } from 'graphql-http';
import { expect, test } from 'vitest';
import { onStore } from '../support/world.ts';

onStore('embedded', 'the GraphQL over HTTP audit', {}, (world) => {
  for (const audit of serverAudits({ url: () => `${world.url}/graphql` })) {
    test(audit.name, async () => {
      const { status, reason } = await audit.fn();
      expect({ status, reason }).toEqual({ status: 'ok' });
    });
  }
});
