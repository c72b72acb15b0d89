import type { VNode } from 'preact';
import { FinishedDuelsDocument } from '../../client/index.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { Panel } from '../ui/panel.tsx';
import { DuelList } from './duel-list.tsx';

export function FinishedDuels(): VNode {
  const paging = usePaging();
  return (
    <Panel title="Finished duels">
      <Loaded from={useQuery(FinishedDuelsDocument, { first: 5, after: paging.after })}>
        {({ me: { id, finishedDuels } }) => (
          <>
            <DuelList duels={finishedDuels.nodes} ownId={id} empty="You have finished no duel yet." />
            <Pager paging={paging} pageInfo={finishedDuels.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
