import { type Signal, signal } from '@preact/signals';

/** A signal kept in localStorage, and so shared by every tab. Where storage is blocked or full, it lasts for the page. */
export function savedSignal(key: string): Signal<string | null> {
  const saved = signal<string | null>(null);
  try {
    saved.value = localStorage.getItem(key);
  } catch {
    return saved;
  }
  saved.subscribe((value) => {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    } catch {
      // It is full.
    }
  });
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) saved.value = localStorage.getItem(key);
  });
  return saved;
}
