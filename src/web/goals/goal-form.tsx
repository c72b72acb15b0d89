import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateGoalDocument, type GoalKind, UpdateGoalDocument } from '../../client/index.ts';
import type { GoalCardFragment } from '../generated.ts';
import { send } from '../state/actions.ts';
import { toast } from '../state/toasts.ts';
import { Choices } from '../ui/choices.tsx';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { kinds } from './kinds.ts';
import { ScheduleFields, scheduleIn } from './schedule-fields.tsx';

const hints: Record<GoalKind, string> = {
  SIMPLE: 'Done once, and then complete.',
  ETERNAL: 'A habit: it pays every time, and never ends.',
  CHECKLIST: 'It pays every time, with a bonus on reaching the target.',
};

/** Edits `goal`, or without one makes a new goal. */
export function GoalForm({ goal, onDone }: { goal?: GoalCardFragment; onDone: () => void }): VNode {
  const [kind, setKind] = useState(goal?.kind ?? 'SIMPLE');
  const checklist = goal?.__typename === 'ChecklistGoal' ? goal : undefined;

  async function save(field: Fields, form: HTMLFormElement): Promise<void> {
    // An input drops line breaks, which an imported goal may have: untouched text is kept as it was.
    const text = (name: 'name' | 'description'): string =>
      goal && goal[name].replace(/[\r\n]/g, '') === field(name) ? goal[name] : field(name);
    const input = {
      name: text('name'),
      description: text('description'),
      points: Number(field('points')),
      ...(kind !== 'SIMPLE' && { schedule: scheduleIn(form) }),
      ...(kind === 'CHECKLIST' && { target: Number(field('target')), bonus: Number(field('bonus')) }),
    };
    if (goal) await send(UpdateGoalDocument, { goalId: goal.id, input });
    else await send(CreateGoalDocument, { input: { kind, ...input } });
    toast(goal ? 'Goal saved.' : 'Goal set.');
    onDone();
  }

  const whole = { type: 'number', min: 0, max: 2 ** 31 - 1, required: true } as const;
  return (
    <Form action={goal ? 'Save' : 'Set this goal'} onSubmit={save}>
      <Field label="Name" name="name" required autocomplete="off" defaultValue={goal?.name} />
      <Field label="Description" name="description" autocomplete="off" defaultValue={goal?.description} />
      {!goal && <Choices label="Kind" options={kinds} value={kind} onChange={setKind} />}
      <small>{hints[kind]}</small>
      {kind !== 'SIMPLE' && <ScheduleFields schedule={goal?.schedule} />}
      <div class="fields">
        <Field label="Points" name="points" {...whole} defaultValue={String(goal?.points ?? 25)} />
        {kind === 'CHECKLIST' && (
          <>
            <Field
              label="Target"
              name="target"
              {...whole}
              min={1}
              defaultValue={String(checklist?.target ?? 5)}
            />
            <Field label="Bonus" name="bonus" {...whole} defaultValue={String(checklist?.bonus ?? 100)} />
          </>
        )}
      </div>
    </Form>
  );
}
