import {
  invalid,
  isRandomId,
  randomId,
  readWorldEvents,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { startDelivering, stopDelivering } from './delivering.ts';
import { newSecret } from './request.ts';
import { type Webhook, webhookList } from './storage.ts';

export const MAX_WEBHOOKS = 20;
const MAX_URL_LENGTH = 2000;

function checkUrl(text: string): string {
  const url = text.length <= MAX_URL_LENGTH && URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw invalid(
      'url',
      `must start with https:// or http://, and have at most ${MAX_URL_LENGTH} characters.`,
    );
  if (url.username || url.password)
    throw invalid('url', 'must not hold a username or a password. The signature shows who is sending.');
  return url.href;
}

/** Oldest first. */
export async function webhooksIn(view: View): Promise<Webhook[]> {
  const items = await view.range(webhookList, { limit: MAX_WEBHOOKS });
  return items.map(([, webhook]) => webhook).sort((one, other) => one.createdAt - other.createdAt);
}

export async function createWebhook(
  tx: Transaction,
  args: { url: string; kinds: string[] },
): Promise<Webhook> {
  const url = checkUrl(args.url);
  if (args.kinds.length === 0) throw invalid('kinds', 'must name at least one kind.');
  if ((await tx.count(webhookList)) >= MAX_WEBHOOKS)
    throw refuse.limitReached(`There are ${MAX_WEBHOOKS} webhooks. Delete one first.`);
  const { cursor } = await readWorldEvents(tx.game, { kinds: [] }, 0);
  const kinds = [...new Set(args.kinds)];
  const webhook = { id: randomId(), url, kinds, secret: newSecret(), createdAt: tx.now, cursor, givenUp: 0 };
  tx.put(webhookList, webhook.id, webhook);
  startDelivering(tx, webhook.id);
  return webhook;
}

export async function deleteWebhook(tx: Transaction, id: string): Promise<void> {
  if (!isRandomId(id) || !(await tx.get(webhookList, id)))
    throw refuse.notFound('No webhook has that id.', 'webhookId');
  tx.delete(webhookList, id);
  stopDelivering(tx, id);
}
