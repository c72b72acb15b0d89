import type { VNode } from 'preact';
import { MyDuelsDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import type { MeWith } from '../state/player.ts';
import { useQuery } from '../state/use-query.ts';
import { Icon } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { Decline } from './decline.tsx';
import { DuelList } from './duel-list.tsx';
import { FinishedDuels } from './finished-duels.tsx';
import { Lobby } from './lobby.tsx';
import { NewDuel } from './new-duel.tsx';
import { ALL_RULES } from './rules-picker.tsx';

export function DuelsScreen({ me }: { me: MeWith<'duels'> }): VNode {
  return (
    <>
      <div class="row spread">
        <h1>Duels</h1>
        <span class="tag gold rating">
          <Icon name="star" />
          Rating {count(me.duelRating)}
        </span>
      </div>
      <div class="columns">
        <div class="stack loose">
          <NewDuel ownId={me.id} />
          <Loaded from={useQuery(MyDuelsDocument, { rules: ALL_RULES })}>
            {({ me: { duels, duelInvitations } }) => (
              <>
                {duelInvitations.length > 0 && (
                  <Panel title="Invitations">
                    <DuelList duels={duelInvitations} empty="" beside={(duel) => <Decline duel={duel} />} />
                  </Panel>
                )}
                <Panel title="Your duels">
                  <DuelList duels={duels} empty="You are in no duel." />
                </Panel>
              </>
            )}
          </Loaded>
        </div>
        <div class="stack loose">
          <Lobby />
          <FinishedDuels />
        </div>
      </div>
    </>
  );
}
