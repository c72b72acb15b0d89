import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Empty } from './empty.tsx';

export interface OnDemand<Module> {
  /** Shows what `children` makes of the module, once that has come. */
  (props: { children: (found: Module) => VNode }): VNode;
  fetch(): void;
}

/** For code that the page does not load. Call `fetch` when it may soon be needed, so that it is rarely waited for. */
export function onDemand<Module extends object>(load: () => Promise<Module>): OnDemand<Module> {
  const module = signal<Module | 'failed' | undefined>(undefined);
  function Show({ children }: { children: (found: Module) => VNode }): VNode {
    const found = module.value;
    if (found === 'failed')
      return <Empty title="This could not be loaded" hint="Reload the page when the server is back." />;
    return found ? children(found) : <Empty title="Loading…" isLoading />;
  }
  Show.fetch = (): void =>
    void load().then(
      (found) => (module.value = found),
      () => (module.value = 'failed'),
    );
  return Show;
}
