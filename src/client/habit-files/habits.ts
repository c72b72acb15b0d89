// What the readers of other trackers' files give, and how that becomes our JSON export.
import { addDays, dayIn, momentOn } from '../days.ts';
import type { ScheduleInput } from '../generated.ts';

export interface Habit {
  kind: 'SIMPLE' | 'ETERNAL';
  name: string;
  description: string;
  points: number;
  schedule?: ScheduleInput;
  archived?: boolean;
  /** For a simple goal. It may be done, on a day that is not known. */
  isDone?: boolean;
  /** The days on which it was done. */
  days: string[];
  skips?: string[];
}

/** When and where a file is read. The zone serves for a file that names none. */
export interface Here {
  now: number;
  timeZone: string;
}

/** Its message is fit to show, and quotes nothing that could be a secret. */
export class UnreadableFile extends Error {}

/** As much as `importGoals` takes. */
export const MOST_BYTES: number = 16 * 2 ** 20;
/** What a day pays, where the file does not weigh its habits. */
export const USUAL_POINTS = 10;

const MOST_NAMED = 3;
const MOST_CHARACTERS = { name: 200, description: 1000 };

export function excerpt(text: string): string {
  return `"${cut(text, 40)}${cut(text, 40) === text ? '' : '…'}"`;
}

/** Whole characters only: the server takes no half of one. */
function cut(text: string, length: number): string {
  return [...text.slice(0, 2 * length)].slice(0, length).join('');
}

/** One warning for each cause, however many habits it meets. */
export class Warnings {
  readonly #namesByCause = new Map<string, Set<string>>();

  add(cause: string, name?: string): void {
    const names = this.#namesByCause.get(cause) ?? new Set();
    this.#namesByCause.set(cause, name === undefined ? names : names.add(name));
  }

  list(): string[] {
    return [...this.#namesByCause].map(([cause, { size }]) => {
      const names = [...(this.#namesByCause.get(cause) ?? [])].slice(0, MOST_NAMED).map(excerpt).join(', ');
      return size === 0
        ? cause
        : `${names}${size > MOST_NAMED ? ` and ${size - MOST_NAMED} more` : ''}: ${cause}`;
    });
  }
}

export function toExport(habits: readonly Habit[], now: number, warnings: Warnings): string {
  // No day has begun anywhere before it has here.
  const today = dayIn('Etc/GMT-14', now);
  const goals = habits.map((habit) => {
    const { kind, points, schedule, archived } = habit;
    const warn = (cause: string): void => warnings.add(cause, habit.name);
    function text(field: 'name' | 'description'): string {
      const kept = cut(habit[field], MOST_CHARACTERS[field]);
      if (kept !== habit[field]) warn(`The ${field} was cut to ${MOST_CHARACTERS[field]} characters.`);
      return kept.replace(/\p{Surrogate}/gu, '\uFFFD');
    }
    function upTo(last: string, days: readonly string[] = []): string[] {
      const kept = days.filter((day) => day >= '1970' && day <= last);
      if (kept.length < days.length) warn('Days before 1970, or too far ahead, were left out.');
      return [...new Set(kept)].sort();
    }
    const isNameless = cut(habit.name, MOST_CHARACTERS.name).trim() === '';
    if (isNameless) warnings.add('What has no name is called "Unnamed".');
    return {
      kind,
      name: isNameless ? 'Unnamed' : text('name'),
      description: text('description'),
      points,
      done: habit.isDone ? 1 : undefined,
      schedule,
      archived,
      skips: upTo(addDays(today, 365), habit.skips),
      records: upTo(today, habit.days).map((day) => ({
        occurredAt: momentOn(day, now).occurredAt,
        day,
        points,
      })),
    };
  });
  const score = goals.reduce((sum, { points, records }) => sum + points * records.length, 0);
  return JSON.stringify({ format: 'tallgrass-goals', version: 2, score, goals });
}
