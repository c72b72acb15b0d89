import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type BattleStatus, LiveLobbyDocument } from '../../client/index.ts';
import { useLive } from '../state/use-live.ts';
import { Choices } from '../ui/choices.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { DuelList } from './duel-list.tsx';
import { ALL_RULES } from './rules-picker.tsx';

const lists: Record<BattleStatus, string> = { WAITING: 'Join', ACTIVE: 'Watch', OVER: 'Replay' };
const empty: Record<BattleStatus, string> = {
  WAITING: 'Nobody is waiting. Open a duel, or fight the bot.',
  ACTIVE: 'No duel is under way.',
  OVER: 'No duel has ended yet.',
};

export function Lobby(): VNode {
  const [status, setStatus] = useState<BattleStatus>('WAITING');
  return (
    <Panel title="Lobby" aside={<Choices label="List" options={lists} value={status} onChange={setStatus} />}>
      <Loaded from={useLive(LiveLobbyDocument, { status, rules: ALL_RULES, first: 20 })}>
        {({ duels }) => <DuelList duels={duels} empty={empty[status]} />}
      </Loaded>
    </Panel>
  );
}
