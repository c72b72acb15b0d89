import type { VNode } from 'preact';
import { BattleKindDocument } from '../generated.ts';
import type { Me } from '../state/player.ts';
import { useQuery } from '../state/use-query.ts';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { WatchDuel } from './watch-duel.tsx';
import { WatchLog } from './watch-log.tsx';
import { WatchWild } from './watch-wild.tsx';

/** Any battle, live or replayed. It needs no sign-in. */
export function BattleScreen({ id, me }: { id: string; me: Me | undefined }): VNode {
  return (
    <>
      <h1 class="unseen">Battle</h1>
      <Loaded from={useQuery(BattleKindDocument, { id }, { isFixed: true })}>
        {({ battle }) => {
          if (battle?.__typename === 'Duel') return <WatchDuel id={id} me={me} />;
          if (battle?.__typename === 'WildBattle') return <WatchWild id={id} />;
          if (battle) return <WatchLog id={id} />;
          return (
            <Empty title="No such battle" hint="The link may be cut short, or the battle too old to be kept.">
              <a href="#/">Go and play</a>
            </Empty>
          );
        }}
      </Loaded>
    </>
  );
}
