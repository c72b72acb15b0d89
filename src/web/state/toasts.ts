import { type Signal, signal } from '@preact/signals';

interface Toast {
  id: number;
  text: string;
  tone: 'good' | 'bad';
}

export const toasts: Signal<Toast[]> = signal<Toast[]>([]);
let lastId = 0;

export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  const id = ++lastId;
  toasts.value = [...toasts.value.filter((other) => other.text !== text).slice(-1), { id, text, tone }];
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((other) => other.id !== id);
    },
    tone === 'bad' ? 8000 : 3500,
  );
}
