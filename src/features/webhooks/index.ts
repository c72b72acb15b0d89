import { defineFeature, type Feature } from '../../kit/index.ts';
import { admin } from '../admin/index.ts';
import { rankings } from '../rankings/index.ts';
import { deliveryHandlers } from './delivering.ts';
import { addWebhooks } from './graphql.ts';
import { retriesOf, webhookList, webhooksAggregate } from './storage.ts';

export const webhooks: Feature = defineFeature({
  name: 'webhooks',
  needs: [admin, rankings],
  stores: [webhooksAggregate, webhookList, retriesOf],
  handlers: deliveryHandlers,
  schema(builder) {
    if (builder.declared.worldEvents.length > 0) addWebhooks(builder);
  },
});
