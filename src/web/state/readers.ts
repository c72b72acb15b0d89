import { signal } from '@preact/signals';

/** For each query on screen, the revision that it last had an answer or a failure for. */
const readers = signal(new Map<object, number>());

export function noteReader(reader: object, revision: number): void {
  readers.value = new Map(readers.peek()).set(reader, revision);
}

export function dropReader(reader: object): void {
  readers.value = new Map([...readers.peek()].filter(([other]) => other !== reader));
}

/** Resolves when every query on screen has caught up with `revision`. */
export function answered(revision: number): Promise<void> {
  let stop = (): void => {};
  return new Promise<void>((resolve) => {
    stop = readers.subscribe((all) => [...all.values()].every((read) => read >= revision) && resolve());
  }).finally(() => stop());
}
