// A process for the tests to kill or starve. It commits items of a given size, and prints how each went.
import { openStore } from '../../../src/store/open.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';

const ignore = () => {};
const store = await openStore(readStoreSettings(process.env), {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
});
const [count, bytes] = process.argv.slice(2).map(Number);

for (let n = 0; n < count; n++) {
  const { version } = await store.read('a', {});
  const outcome = await store
    .commit({
      aggregate: 'a',
      expected: version,
      version: String(n),
      receipt: { key: String(n), value: '', ttlMs: null },
      writes: [
        { op: 'counter', name: 'commits', by: 1 },
        { op: 'put', collection: 'c', key: String(n), value: 'x'.repeat(bytes) },
      ],
    })
    .then(
      ({ status }) => status,
      (error) => error.extensions.code,
    );
  console.log(outcome);
}
await store.close();
