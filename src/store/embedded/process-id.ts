import type { RootDatabase } from 'lmdb';
import { UsageError } from '../../kernel/errors.ts';

/** LMDB tells readers apart by process id, and processes in different containers can have the same one. */
export class ProcessIdTaken extends UsageError {
  constructor(directory: string) {
    super(
      `Another Tallgrass process is using ${directory}, from another container. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

/** Before this process has read, such a reader is one that a killed process with the same id left behind. */
export function listsProcessId(lmdb: RootDatabase<string, Buffer>): boolean {
  return new RegExp(`^ *${process.pid} `, 'm').test(lmdb.readerList());
}

/**
 * Takes the lock that LMDB keeps for this process's id, or throws `ProcessIdTaken`.
 *
 * The first read takes it. If it is held, lmdb sleeps in `Atomics.wait` between tries for ten seconds, and
 * then drops the cause. It has no call that tries only once, so for that one read the sleep throws.
 */
export function claimProcessId(lmdb: RootDatabase<string, Buffer>, directory: string): void {
  const { wait } = Atomics;
  Reflect.set(Atomics, 'wait', () => {
    throw new ProcessIdTaken(directory);
  });
  try {
    lmdb.useReadTransaction().done();
  } finally {
    Reflect.set(Atomics, 'wait', wait);
  }
}
