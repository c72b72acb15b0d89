import { type Builder, checkDaySpan, dayRange, todayOf, type View } from '../../kit/index.ts';
import { candyOf } from './candy.ts';
import { checkInRules } from './counting.ts';
import { checkInDays, recentDay } from './days.ts';
import { type CheckInDay, paidOn } from './rules.ts';

const MOST_DAYS = 366;

type Dated = CheckInDay & { day: string };

async function daysOf(player: View, from: string, to: string): Promise<Dated[]> {
  const limit = checkDaySpan(from, to, MOST_DAYS);
  const days = await player.range(checkInDays, { ...dayRange(from, to), limit });
  return days.map(([day, checkIns]) => ({ day, ...checkIns }));
}

export function addCheckIns(builder: Builder): void {
  const DayType = builder.objectRef<Dated>('CheckInDay').implement({
    description: "A day's check-ins. One is a goal's first record for the day, made on that day or the next.",
    fields: (t) => ({
      day: t.expose('day', { type: 'Date', description: 'The day.' }),
      goalIds: t.exposeIDList('standing', {
        description: 'The goals whose records count on the CHECK_INS boards.',
      }),
      paid: t.int({
        description: 'How many have paid a candy and struck a blow. An undo takes neither back.',
        resolve: (day) => paidOn(day).length,
      }),
      limit: t.int({
        description: 'How many can count, and how many can pay.',
        resolve: (_, __, { game }) => game.rules.of(checkInRules).perDay,
      }),
    }),
  });

  builder.objectFields('Player', (t) => ({
    candy: t.int({ description: 'Each check-in pays one, and a raid that is won a few.', resolve: candyOf }),
    checkInsToday: t.field({
      type: DayType,
      description: 'Those of their `today`.',
      resolve(player) {
        const day = todayOf(player);
        return { day, ...recentDay(player, day) };
      },
    }),
    checkIns: t.field({
      type: [DayType],
      description: `The days that have had any, of a span of up to ${MOST_DAYS}, in order.`,
      extensions: { cost: 10, listSize: MOST_DAYS },
      args: {
        from: t.arg({ type: 'Date', required: true, description: 'The first day, included.' }),
        to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
      },
      resolve: (player, { from, to }) => daysOf(player, from, to),
    }),
  }));
}
