import { Cell } from './cell.ts';

const read = (): string[] => location.hash.split('/').slice(1);

/** The parts of the address after `#/`. */
export const route: Cell<string[]> = new Cell(read());
addEventListener('hashchange', () => route.set(read()));

export function battleLink(id: string): string {
  return `/#/battle/${id}`;
}

export function goToBattle(id: string): void {
  location.hash = `/battle/${id}`;
}
