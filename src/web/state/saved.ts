import { Cell } from './cell.ts';

/** A cell kept in localStorage, and so shared by every tab. Where storage is blocked, it lasts for the page. */
export function savedCell(key: string): Cell<string | null> {
  const cell = new Cell<string | null>(null);
  try {
    cell.set(localStorage.getItem(key));
    cell.watch((value) => {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    });
    addEventListener('storage', () => cell.set(localStorage.getItem(key)));
  } catch {
    return new Cell<string | null>(null);
  }
  return cell;
}
