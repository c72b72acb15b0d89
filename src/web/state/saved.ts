import { type Signal, signal } from '@preact/signals';

/** A signal kept in localStorage, and so shared by every tab. Where storage is blocked, it lasts for the page. */
export function savedSignal(key: string): Signal<string | null> {
  const saved = signal<string | null>(null);
  try {
    saved.value = localStorage.getItem(key);
    saved.subscribe((value) => {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    });
    addEventListener('storage', () => {
      saved.value = localStorage.getItem(key);
    });
  } catch {
    return signal<string | null>(null);
  }
  return saved;
}
