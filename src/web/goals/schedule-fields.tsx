import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schedule, ScheduleInput, Weekday } from '../../client/index.ts';
import { shortName, WEEKDAYS } from '../../client/schedules.ts';
import { checked } from '../ui/checks.tsx';
import { Choices } from '../ui/choices.tsx';
import { Field } from '../ui/field.tsx';

const ways = { daily: 'Every day', weekdays: 'On set days', times: 'Times a week' };

export function ScheduleFields({ schedule }: { schedule?: Schedule | null }): VNode {
  const [way, setWay] = useState<keyof typeof ways>(
    schedule ? (schedule.weekdays ? 'weekdays' : 'times') : 'daily',
  );
  return (
    <>
      <Choices label="Due" options={ways} value={way} onChange={setWay} />
      {way === 'weekdays' && (
        <fieldset name="days" class="choices weekdays" aria-label="Days">
          {WEEKDAYS.map((day) => (
            <label key={day} class="pick">
              <input
                type="checkbox"
                name="weekday"
                value={day}
                defaultChecked={schedule?.weekdays?.includes(day)}
              />
              {shortName(day)}
            </label>
          ))}
        </fieldset>
      )}
      {way === 'times' && (
        <Field
          label="Days in a week"
          name="times"
          type="number"
          required
          min={1}
          max={7}
          defaultValue={String(schedule?.timesPerWeek ?? 3)}
        />
      )}
    </>
  );
}

export function scheduleIn(form: HTMLFormElement): ScheduleInput {
  if (form.elements.namedItem('days')) return { weekdays: checked(form, 'weekday') as Weekday[] };
  const times = new FormData(form).get('times');
  return times ? { timesPerWeek: Number(times) } : {};
}
