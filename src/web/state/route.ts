import { type Signal, signal } from '@preact/signals';

const read = (): string[] => location.hash.split('/').slice(1);

/** The parts of the address after `#/`. */
export const route: Signal<string[]> = signal(read());
addEventListener('hashchange', () => {
  route.value = read();
});

export function battleLink(id: string): string {
  return `/#/battle/${id}`;
}

export function goToBattle(id: string): void {
  location.hash = `/battle/${id}`;
}
