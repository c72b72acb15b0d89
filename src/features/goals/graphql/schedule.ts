import type { InputObjectRef } from '@pothos/core';
import { defineType, type ObjectType, type SharedType, type Types } from '../../../kit/index.ts';
import { type Schedule, type ScheduleDraft, type Weekday, weekdays } from '../schedule.ts';

const WeekdayType = defineType((builder) =>
  builder.enumOf(
    'Weekday',
    'Weeks run from Monday to Sunday.',
    Object.fromEntries(weekdays.map((day, index) => [day, `Day ${index + 1} of a week.`])) as Record<
      Weekday,
      string
    >,
  ),
);

export const ScheduleType: SharedType<ObjectType<Schedule>> = defineType((builder) =>
  builder.objectRef<Schedule>('Schedule').implement({
    description: 'When a goal is due, if not every day. It has one of the two.',
    fields: (t) => ({
      weekdays: t.expose('weekdays', {
        type: [WeekdayType(builder)],
        nullable: true,
        description: 'The days on which it is due, from Monday on.',
      }),
      timesPerWeek: t.exposeInt('timesPerWeek', {
        nullable: true,
        description: 'It is due until its week has this many days done or skipped.',
      }),
    }),
  }),
);

export const ScheduleInput: SharedType<InputObjectRef<Types, ScheduleDraft>> = defineType((builder) =>
  builder.inputRef<ScheduleDraft>('ScheduleInput').implement({
    description: 'One of the two, or neither for every day.',
    fields: (t) => ({
      weekdays: t.field({ type: [WeekdayType(builder)], description: 'At least one, in any order.' }),
      timesPerWeek: t.int({ description: 'On any days of the week: 1 to 7.' }),
    }),
  }),
);
