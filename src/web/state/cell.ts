import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components, and that they can follow with `useCell`. */
export class Cell<Value> {
  value: Value;
  readonly #listeners = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.value = value;
  }

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** Calls `listener` now and after each change. Returns the function that stops it. */
  watch(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    listener(this.value);
    return () => void this.#listeners.delete(listener);
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  const [, setSeen] = useState(cell.value);
  useLayoutEffect(() => cell.watch(setSeen), [cell]);
  return cell.value;
}
