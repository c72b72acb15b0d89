import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { Empty } from '../ui/empty.tsx';
import { Pager } from '../ui/pager.tsx';

export const SHELF_SIZE = 42;

type Props = ComponentProps<typeof Pager> & {
  summary: string;
  empty: ComponentProps<typeof Empty>;
  children: ComponentChildren[];
};

/** One page of species cards. */
export function Shelf({ summary, empty, children, ...pager }: Props): VNode {
  return (
    <>
      <p class="soft" role="status">
        {summary}
      </p>
      {children.length === 0 ? <Empty {...empty} /> : <ul class="shelf">{children}</ul>}
      <Pager {...pager} />
    </>
  );
}
