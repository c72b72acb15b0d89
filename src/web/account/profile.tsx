import type { VNode } from 'preact';
import { UpdatePlayerDocument } from '../../client/index.ts';
import { challengeLink } from '../duels/challenge-link.ts';
import { send } from '../state/actions.ts';
import { type Me, type MeWith, refresh } from '../state/player.ts';
import { has } from '../state/server.ts';
import { toast } from '../state/toasts.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { listOf } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';

async function save(field: Fields, form: HTMLFormElement): Promise<void> {
  await send(UpdatePlayerDocument, {
    name: field('name'),
    timeZone: field('timeZone'),
    dayStartHour: has('goals') ? Number(field('dayStartHour')) : undefined,
  });
  await refresh();
  // Fields that are untouched follow a change from another tab.
  form.reset();
  toast('Profile saved.');
}

export function Profile({ me }: { me: Me }): VNode {
  const places = listOf(has('duels') && 'in duels', has('rankings') && 'on the boards');
  return (
    <Panel title="Profile">
      <Form action="Save" look="" onSubmit={save}>
        <Field
          label="Name"
          name="name"
          required
          defaultValue={me.name}
          hint={places ? `Everyone sees it, ${places}.` : 'Other players may see it.'}
        />
        <Field
          label="Time zone"
          name="timeZone"
          required
          list="zones"
          defaultValue={me.timeZone}
          hint={`It decides when your days${has('goals') ? ', and so your streaks,' : ''} turn over.`}
        />
        {has('goals') && (
          <Field
            label="Hour at which your day begins"
            name="dayStartHour"
            type="number"
            required
            min={0}
            max={12}
            defaultValue={String((me as MeWith<'goals'>).dayStartHour)}
            hint="With 4, a tick at 00:30 counts for the day that is ending."
          />
        )}
        <datalist id="zones">
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </Form>
      {has('duels') && (
        <CopyField
          label="Your challenge link"
          value={challengeLink(me.id)}
          hint="Whoever opens it can invite you to a duel."
        />
      )}
      <CopyField label="Player id" value={me.id} />
    </Panel>
  );
}
