import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Empty } from '../ui/empty.tsx';
import type * as contents from './dialogs.ts';

const dialogs = signal<typeof contents | 'failed' | undefined>(undefined);

export function fetchDialogs(): void {
  import('./dialogs.ts').then(
    (found) => (dialogs.value = found),
    () => (dialogs.value = 'failed'),
  );
}

/** For a dialog's content. The goals screen fetches them as it opens, so they are rarely waited for. */
export function Lazy({ children }: { children: (found: typeof contents) => VNode }): VNode {
  const found = dialogs.value;
  if (found === 'failed')
    return <Empty title="This could not be loaded" hint="Reload the page when the server is back." />;
  return found ? children(found) : <Empty title="Loading…" isLoading />;
}
