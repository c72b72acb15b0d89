// Days as YYYY-MM-DD, counted in UTC, where each has 24 hours. For the web app and the terminal. Not in the package's entry.

const DAY_MS = 86_400_000;
const FIELDS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: 'numeric',
  hourCycle: 'h23',
} as const;

// A formatter takes about a hundred times as long to build as to use.
const formats = new Map<string, Intl.DateTimeFormat>();

/** While the zone's clocks show an hour before `startHour`, it is still the day before. */
export function dayIn(timeZone: string, time: number, startHour: number = 0): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, ...FIELDS });
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return addDays(`${parts.year}-${parts.month}-${parts.day}`, Number(parts.hour) < startHour ? -1 : 0);
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** From 0 for Monday to 6 for Sunday. */
export function placeInWeek(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** Every day up to `today`, from the Monday that leaves `weeks` weeks with this one. */
export function daysUpTo(today: string, weeks: number): string[] {
  const length = (weeks - 1) * 7 + placeInWeek(today) + 1;
  return Array.from({ length }, (_, index) => addDays(today, index + 1 - length));
}

/** What makes a record count for a day before the player's today, whenever their day starts. */
export function momentOn(day: string, now: number): { occurredAt: string; timeZone: string } {
  // In the far east, noon UTC of the player's yesterday may be still to come.
  return { occurredAt: new Date(Math.min(Date.parse(`${day}T12:00Z`), now)).toISOString(), timeZone: 'UTC' };
}
