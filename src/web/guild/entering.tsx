import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CreateGuildDocument, JoinGuildDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { showResult } from '../state/player.ts';
import { endOfLink, welcomedWith } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Problem } from '../ui/problem.tsx';

export function showGuild(id: string): void {
  location.replace(`#/guild/${id}`);
}

/** Waits for the list of guilds, so that no other is shown in between. */
async function enter(entering: Promise<{ guild: { id: string } }>): Promise<void> {
  const { guild } = await entering;
  await showResult();
  showGuild(guild.id);
}

const join = (text: string): Promise<void> => enter(send(JoinGuildDocument, { code: endOfLink(text) }));

export function NewGuildForm({ onDone }: { onDone?: () => void }): VNode {
  return (
    <Form
      action="Start this guild"
      onSubmit={(field) => enter(send(CreateGuildDocument, { name: field('name') })).then(onDone)}
    >
      <Field label="Its name" name="name" required autocomplete="off" />
    </Form>
  );
}

export function JoinForm({ onDone }: { onDone?: () => void }): VNode {
  return (
    <Form action="Join" onSubmit={(field) => join(field('code')).then(onDone)}>
      <Field
        label="Code or link"
        name="code"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
    </Form>
  );
}

/** What an invitation link leads to. Someone who was playing already is asked first, since the members will see their name. */
export function Invitation({ code }: { code: string }): VNode {
  const [problem, setProblem] = useState('');
  const { run, isBusy } = useAction(setProblem);
  const accept = (): Promise<void> => run(() => join(code));
  useEffect(() => {
    if (welcomedWith.code === code) void accept();
    welcomedWith.code = undefined;
  }, []);
  return (
    <>
      <h1>Guild</h1>
      <div class="card">
        <Empty
          title="You are invited to a guild"
          hint="Its members will see your name, your check-ins and your points, but none of your goals."
        >
          <Problem text={problem} />
          <Button look="primary" icon="people" disabled={isBusy} onClick={accept}>
            Join the guild
          </Button>
          <a href="#/guild">Not now</a>
        </Empty>
      </div>
    </>
  );
}
