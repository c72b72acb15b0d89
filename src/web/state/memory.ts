import { type Signal, signal } from '@preact/signals';
import { client } from './api.ts';

// The last answers to a few questions, for opening offline. Where storage is blocked or full, there are none.

type Name = 'server' | (typeof PRIVATE)[number];

const PRIVATE = ['player', 'today', 'goals', 'calendar'] as const;

export type PrivateName = (typeof PRIVATE)[number];

interface Entry {
  token?: string;
  /** Its document and variables. Another release may ask for another shape. */
  question: string;
  answer: unknown;
}

/** Whether the app opened on what it remembers, and has yet to hear from the server. */
export const isFromMemory: Signal<boolean> = signal(false);

const keyOf = (name: Name): string => `tallgrass.last.${name}`;
const ownerOf = (name: Name): string | undefined => (name === 'server' ? undefined : client.token);

function entryOf(name: Name): Entry | undefined {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, question: unknown, answer: unknown): void {
  const entry: Entry = { token: ownerOf(name), question: JSON.stringify(question), answer };
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(entry));
  } catch {
    // The app works as well without, while it is online.
  }
}

export function recall<Answer>(name: Name, question: unknown): Answer | undefined {
  const entry = entryOf(name);
  const fits = entry?.token === ownerOf(name) && entry?.question === JSON.stringify(question);
  return fits ? (entry.answer as Answer) : undefined;
}

/** Erases what was read with any token but the client's. */
export function forgetOthers(): void {
  for (const name of PRIVATE) {
    const entry = entryOf(name);
    if (entry && entry.token !== client.token) localStorage.removeItem(keyOf(name));
  }
}
