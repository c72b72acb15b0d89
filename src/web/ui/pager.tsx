import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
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
  if (place.list !== list) setPlace({ list, trail: [] });
  const trail = place.list === list ? place.trail : [];
  return { after: trail.at(-1), trail, setTrail: (next) => setPlace({ list, trail: next }) };
}

interface Props {
  paging: Paging;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

function showTopOf(list: Element | null | undefined): void {
  const edge = list?.closest('dialog')?.getBoundingClientRect().top ?? 0;
  if (list && list.getBoundingClientRect().top < edge) list.scrollIntoView();
}

/** It goes after its list, in the same parent. */
export function Pager({ paging: { trail, setTrail }, pageInfo }: Props): VNode | null {
  const ref = useRef<HTMLDivElement>(null);
  // The page that was left stays on screen until the next has been read.
  const [left, setLeft] = useState<Props['pageInfo']>();
  function turn(to: string[]): void {
    setLeft(pageInfo);
    setTrail(to);
    showTopOf(ref.current?.parentElement);
  }
  useEffect(() => {
    if (trail.length > 0 && !pageInfo.endCursor) turn(trail.slice(0, -1));
  }, [pageInfo]);

  if (trail.length === 0 && !pageInfo.hasNextPage) return null;
  const next =
    pageInfo !== left && pageInfo.hasNextPage && pageInfo.endCursor !== trail.at(-1) && pageInfo.endCursor;
  return (
    <div ref={ref} class="row spread">
      <Button repeats disabled={trail.length === 0} onClick={() => turn(trail.slice(0, -1))}>
        Previous
      </Button>
      <span class="soft">Page {trail.length + 1}</span>
      <Button repeats disabled={!next} onClick={() => next && turn([...trail, next])}>
        Next
      </Button>
    </div>
  );
}
