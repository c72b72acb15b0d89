import { type Signal, signal } from '@preact/signals';
import { isolateNames } from '../ui/bidi.ts';

interface Toast {
  id: number;
  text: string;
  tone: 'good' | 'bad';
}

export const toasts: Signal<Toast[]> = signal<Toast[]>([]);
let lastId = 0;

/** For when the player has left what the failures were about. */
export function dropFailures(): void {
  toasts.value = toasts.value.filter(({ tone }) => tone !== 'bad');
}

export function toast(sentence: string, tone: Toast['tone'] = 'good'): void {
  const text = isolateNames(sentence);
  const id = ++lastId;
  toasts.value = [...toasts.value.filter((other) => other.text !== text).slice(-1), { id, text, tone }];
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((other) => other.id !== id);
    },
    tone === 'bad' ? 8000 : 3500,
  );
}
