import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';

interface Paging {
  after: string | undefined;
  /** The cursors of the pages turned so far. */
  trail: string[];
  setTrail(trail: string[]): void;
}

/** Goes back to the first page when `list`, which names the list and its filters, changes. */
export function usePaging(list = ''): Paging {
  const [place, setPlace] = useState({ list, trail: [] as string[] });
  const trail = place.list === list ? place.trail : [];
  return { after: trail.at(-1), trail, setTrail: (next) => setPlace({ list, trail: next }) };
}

interface Props {
  paging: Paging;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export function Pager({ paging: { trail, setTrail }, pageInfo }: Props): VNode | null {
  if (trail.length === 0 && !pageInfo.hasNextPage) return null;
  const next = pageInfo.hasNextPage && pageInfo.endCursor !== trail.at(-1) && pageInfo.endCursor;
  return (
    <div class="row spread">
      <Button repeats disabled={trail.length === 0} onClick={() => setTrail(trail.slice(0, -1))}>
        Previous
      </Button>
      <span class="soft">Page {trail.length + 1}</span>
      <Button repeats disabled={!next} onClick={() => next && setTrail([...trail, next])}>
        Next
      </Button>
    </div>
  );
}
