import type { ComponentChildren, VNode } from 'preact';
import type { Remote } from '../state/use-query.ts';
import { Button } from './button.tsx';
import { Empty } from './empty.tsx';

interface Props<Data> {
  from: Remote<Data>;
  children: (data: Data) => ComponentChildren;
}

export function Loaded<Data>({ from: { data, problem, retry }, children }: Props<Data>): VNode {
  if (data === undefined && !problem) return <Empty title="Loading…" isLoading />;
  return (
    <>
      {problem && (
        <div class="notice bad row" role="alert">
          <span class="grow">{problem}</span>
          <Button look="small" onClick={retry}>
            Try again
          </Button>
        </div>
      )}
      {data !== undefined && children(data)}
    </>
  );
}
