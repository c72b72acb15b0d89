import type { VNode } from 'preact';
import {
  AdminCreateWebhookDocument,
  AdminDeleteWebhookDocument,
  AdminWebhooksDocument,
  type WebhookFieldsFragment,
  type WorldEventKind,
  WorldFeedDocument,
} from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { send } from '../state/actions.ts';
import { useQuery } from '../state/use-query.ts';
import { Checks, checked } from '../ui/checks.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import type { Fields } from '../ui/form.tsx';
import { momentName, word } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { SecretForm } from '../ui/secret-form.tsx';

async function create(field: Fields, form: HTMLFormElement): Promise<string> {
  const kinds = checked(form, 'kinds') as WorldEventKind[];
  return (await send(AdminCreateWebhookDocument, { url: field('url'), kinds })).secret;
}

function NewWebhook(): VNode {
  return (
    <Loaded from={useQuery(WorldFeedDocument, {}, { isFixed: true })}>
      {({ worldFeed: { kinds } }) => (
        <SecretForm
          action="Add the webhook"
          label="Signing secret"
          hint="Any Standard Webhooks library checks requests with it."
          make={create}
        >
          <Field label="URL" name="url" type="url" required placeholder="https://" />
          <Checks
            legend="What to send"
            name="kinds"
            options={kinds.map((value) => ({ value, text: word(value) }))}
          />
        </SecretForm>
      )}
    </Loaded>
  );
}

function Row({ webhook }: { webhook: WebhookFieldsFragment }): VNode {
  const { id, url, kinds, lastError, lastDeliveredAt, waiting, givenUp, lastGapAt, isStopped } = webhook;
  const facts = [
    kinds.map(word).join(', '),
    lastDeliveredAt ? `Last delivered ${momentName(lastDeliveredAt)}` : 'Nothing delivered yet',
    waiting > 0 && `${count(waiting)} waiting`,
    givenUp > 0 && `${count(givenUp)} given up`,
    lastGapAt && `Missed events before ${momentName(lastGapAt)}`,
  ];
  return (
    <li>
      <div class="grow stack">
        <p>
          <b>{url}</b> {lastError && <span class="tag bad">{isStopped ? 'Stopped' : 'Failing'}</span>}
          <br />
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </p>
        {lastError && <p class="notice bad">{lastError}</p>}
      </div>
      <Confirm
        look="small danger"
        text="Delete"
        label={`Delete ${url}`}
        title="Delete this webhook?"
        action="Delete the webhook"
        onConfirm={() => send(AdminDeleteWebhookDocument, { webhookId: id })}
      >
        Nothing more is sent to it, not even what is waiting.
      </Confirm>
    </li>
  );
}

export function Webhooks(): VNode {
  const add = (
    <DialogButton icon="plus" text="New webhook" title="New webhook">
      {() => <NewWebhook />}
    </DialogButton>
  );
  return (
    <Panel title="Webhooks" aside={add}>
      <Loaded from={useQuery(AdminWebhooksDocument, {}, { everyMs: 3000 })}>
        {({ admin: { webhooks } }) =>
          webhooks.length === 0 ? (
            <Empty
              title="No webhooks"
              hint="A webhook posts the world’s events to a URL of yours, such as a chat bot’s."
            />
          ) : (
            <ul class="lines">
              {webhooks.map((webhook) => (
                <Row key={webhook.id} webhook={webhook} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
