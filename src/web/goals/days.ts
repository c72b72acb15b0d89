// Days are YYYY-MM-DD, and are counted in UTC, where each has 24 hours.

const DAY_MS = 86_400_000;

export function dayIn(timeZone: string, time: number): string {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Every day up to `today`, from the Monday that leaves `weeks` weeks with this one. */
export function daysUpTo(today: string, weeks: number): string[] {
  const length = (weeks - 1) * 7 + ((new Date(today).getUTCDay() + 6) % 7) + 1;
  return Array.from({ length }, (_, index) => addDays(today, index + 1 - length));
}
