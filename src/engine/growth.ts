import type { Planned } from './slices.ts';

/** What Redis takes for an item beside its text. */
const ITEM_BYTES = 100;

export interface Growth {
  /** About how much more the store holds afterwards. An item that is replaced counts as a new one. */
  bytes: number;
  /** It removes something, and puts no more items than it removes. The entries of logs count for neither. */
  frees: boolean;
}

/** `isNew`: the commit brings its aggregate into being. Otherwise parts are taken to keep their size. */
export function growthOf(writes: readonly Planned[], isNew: boolean): Growth {
  let bytes = 0;
  let put = 0;
  let removed = 0;
  let lastPut = 0;
  let before: Planned | undefined;
  for (const write of writes) {
    if (write.op === 'put') {
      lastPut = ITEM_BYTES + write.collection.length + write.key.length + Buffer.byteLength(write.value);
      bytes += lastPut;
      put++;
    } else if (write.op === 'many') {
      const [key, value] = write.itemAt(write.count >> 1);
      bytes += write.count * (ITEM_BYTES + write.collection.length + key.length + Buffer.byteLength(value));
      put += write.count;
    } else if (write.op === 'schedule') bytes += 3 * ITEM_BYTES + Buffer.byteLength(write.payload);
    else if (write.op === 'part' && isNew) bytes += ITEM_BYTES + Buffer.byteLength(write.value ?? '');
    // `append` puts an entry, publishes it, and drops the oldest of a log that is full.
    else if (write.op === 'publish' && before?.op === 'put' && before.collection === write.name) put--;
    else if (write.op === 'drop') bytes -= lastPut;
    else if (write.op === 'delete' || write.op === 'clear' || write.op === 'erase') removed++;
    before = write;
  }
  return { bytes, frees: removed >= Math.max(put, 1) };
}
