/** "a, b and c", of the items that are not false. */
export function listOf(...items: (string | false)[]): string {
  return new Intl.ListFormat('en-GB').format(items.filter((item) => item !== false));
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An enum's value as words: `DUEL_ENDED` is "Duel ended". */
export function word(value: string): string {
  return value.charAt(0) + value.slice(1).toLowerCase().replaceAll('_', ' ');
}

// Made once: the heat map names every day of a year.
const days = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** A calendar day, YYYY-MM-DD, which is the same in every time zone. */
export function dayName(day: string): string {
  return days.format(new Date(day));
}

export function momentName(time: string): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

export function speciesNumber(number: number): string {
  return `#${String(number).padStart(3, '0')}`;
}
