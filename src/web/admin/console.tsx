import { signal, useSignalEffect } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { Brand } from '../art/brand.tsx';
import { CheckKeyDocument } from '../generated.ts';
import { ThemeToggle } from '../shell/theme-toggle.tsx';
import { client, hasCode, wasRefused } from '../state/api.ts';
import { route } from '../state/route.ts';
import { has, hasWorldFeed, server } from '../state/server.ts';
import { Choices } from '../ui/choices.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { Panel } from '../ui/panel.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { AuditLog } from './audit-log.tsx';
import { Players } from './players.tsx';
import { Webhooks } from './webhooks.tsx';

/** The key is only in the page's memory. Players use this origin too, perhaps in this very tab afterwards. */
const isUnlocked = signal(false);

const WRONG = 'That is not this server’s key.';

async function unlock(field: Fields): Promise<void> {
  const key = field('key').trim();
  if (!/^[!-~]+$/.test(key)) throw new Error(WRONG);
  client.setToken(key);
  await client.request(CheckKeyDocument).catch((error: unknown) => {
    client.setToken(null);
    throw hasCode(error, 'UNAUTHENTICATED') || hasCode(error, 'FORBIDDEN') ? new Error(WRONG) : error;
  });
  wasRefused.value = false;
  isUnlocked.value = true;
}

function lock(): void {
  client.setToken(null);
  isUnlocked.value = false;
}

const SIGN_UP = { OPEN: 'open to anyone', EXTERNAL: 'by your own login only', CLOSED: 'closed' };
const views: Record<string, FunctionComponent> = { players: Players, webhooks: Webhooks, audit: AuditLog };

function Sections(): VNode {
  const options: Record<string, string> = {
    players: 'Players',
    ...(has('webhooks') && hasWorldFeed() && { webhooks: 'Webhooks' }),
    audit: 'Audit log',
  };
  const [wanted = ''] = route.value;
  const section = Object.hasOwn(options, wanted) ? wanted : 'players';
  const View = views[section] ?? Players;
  return (
    <>
      <Choices
        label="Section"
        options={options}
        value={section}
        onChange={(next) => location.replace(`#/${next}`)}
      />
      <View />
      <small>
        Sign-up is {SIGN_UP[server.value.info?.signUp ?? 'OPEN']}. The setting <code>SIGN_UP</code> changes
        that.
      </small>
    </>
  );
}

function Content(): VNode {
  const { info, problem } = server.value;
  if (!info) return <Empty title="Loading…" hint={problem} isLoading />;
  if (!has('admin'))
    return <Empty title="This server has no console" hint="It runs without the admin feature." />;
  if (isUnlocked.value) return <Sections />;
  return (
    <Panel title="Unlock">
      {wasRefused.value && <p class="notice">The server no longer takes the key that you gave.</p>}
      <Form action="Unlock" onSubmit={unlock}>
        <Field
          label="Admin key"
          name="key"
          type="password"
          required
          autocomplete="one-time-code"
          hint="The server’s ADMIN_KEY. This page forgets it when you leave or reload."
        />
      </Form>
    </Panel>
  );
}

export function Console(): VNode {
  // Asking on with a key that has been changed would shut this address out.
  useSignalEffect(() => {
    if (wasRefused.value) lock();
  });
  return (
    <>
      <header class="top">
        <Brand />
        <div class="tools">
          {isUnlocked.value && (
            <button type="button" class="tool" onClick={lock}>
              Lock
            </button>
          )}
          <ThemeToggle />
        </div>
      </header>
      <main class="page console stack loose">
        <h1>Operator’s console</h1>
        <Content />
      </main>
      <Toasts />
    </>
  );
}
