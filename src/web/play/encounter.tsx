import type { VNode } from 'preact';
import { WildBattleReplayDocument } from '../../client/index.ts';
import type { MeWith } from '../state/player.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import type { Offers } from './balls.ts';
import { WildFight } from './wild-fight.tsx';

interface Props {
  id: string;
  me: MeWith<'capture'>;
  shop: Offers;
  onDone: () => void;
}

export function Encounter({ id, ...rest }: Props): VNode {
  return (
    <Loaded from={useQuery(WildBattleReplayDocument, { id })}>
      {({ battle }) =>
        battle?.__typename === 'WildBattle' && (
          <WildFight
            battle={battle}
            turns={battle.turns.filter((turn) => turn.__typename === 'WildTurn')}
            {...rest}
          />
        )
      }
    </Loaded>
  );
}
