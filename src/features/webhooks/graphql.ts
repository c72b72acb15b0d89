import type { Builder } from '../../kit/index.ts';
import { WorldEventKindType } from '../rankings/index.ts';
import { createWebhook, deleteWebhook, MAX_WEBHOOKS, webhooksIn } from './managing.ts';
import { retriesOf, WEBHOOKS, type Webhook } from './storage.ts';

export function addWebhooks(builder: Builder): void {
  const allKinds = builder.declared.worldEvents.map(({ name }) => name);
  const WebhookType = builder.objectRef<Webhook>('Webhook').implement({
    description: "A URL that is sent the world's events.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Names the webhook.' }),
      url: t.exposeString('url', { description: 'Where its requests go.' }),
      kinds: t.field({
        type: [WorldEventKindType(builder)],
        description: 'What it is sent.',
        resolve: ({ kinds }) => kinds.filter((kind) => allKinds.includes(kind)),
      }),
      lastError: t.exposeString('lastError', {
        nullable: true,
        description: 'Why a request last failed. Null again once the receiver has caught up.',
      }),
      lastDeliveredAt: t.expose('lastDeliveredAt', {
        type: 'DateTime',
        nullable: true,
        description: 'When it last took one.',
      }),
      waiting: t.int({
        description: 'How many events have failed, and will be tried again.',
        resolve: async ({ id }, _, context) =>
          (await context.once('webhooks', () => context.game.aggregates.view(WEBHOOKS))).count(retriesOf(id)),
      }),
      givenUp: t.expose('givenUp', { type: 'SafeInt', description: 'How many failed for a whole day.' }),
      lastGapAt: t.expose('lastGapAt', {
        type: 'DateTime',
        nullable: true,
        description: "When it was last so far behind that it missed events which the world's log had let go.",
      }),
      isStopped: t.boolean({
        description: 'Its receiver answered 410, and is sent no more.',
        resolve: ({ isStopped = false }) => isStopped,
      }),
    }),
  });

  builder.objectField('Admin', 'webhooks', (t) =>
    t.field({
      type: [WebhookType],
      description: 'Oldest first.',
      extensions: { listSize: MAX_WEBHOOKS },
      resolve: async (_, __, { game }) => webhooksIn(await game.aggregates.view(WEBHOOKS)),
    }),
  );

  builder.adminCommand('adminCreateWebhook', {
    type: builder.result<{ webhook: Webhook }>('Webhook', 'A webhook was made.', (t) => ({
      webhook: t.expose('webhook', { type: WebhookType, description: 'The new webhook.' }),
      secret: t.string({
        description: 'What a Standard Webhooks library checks its requests with. It is shown only now.',
        resolve: ({ webhook }) => webhook.secret,
      }),
    })),
    description: `Has the world's events posted to a URL from now on, each at least once. At most ${MAX_WEBHOOKS} webhooks.`,
    args: (t) => ({
      url: t.string({ required: true, description: 'It starts with https:// or http://.' }),
      kinds: t.field({
        type: [WorldEventKindType(builder)],
        required: true,
        description: 'What to send it.',
      }),
    }),
    on: () => WEBHOOKS,
    decide: async (tx, args) => ({ webhook: await createWebhook(tx, args) }),
    // The rest of a URL often holds a secret.
    details: (_, { webhook }) => `${webhook.id} to ${new URL(webhook.url).origin}`,
  });

  builder.adminCommand('adminDeleteWebhook', {
    description: 'Ends a webhook, with what it has not delivered.',
    args: (t) => ({ webhookId: t.id({ required: true, description: 'Which one.' }) }),
    on: () => WEBHOOKS,
    async decide(tx, { webhookId }) {
      await deleteWebhook(tx, webhookId);
      return { id: webhookId };
    },
    details: ({ webhookId }) => webhookId,
  });
}
