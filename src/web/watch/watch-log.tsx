import type { VNode } from 'preact';
import { BattleTurnsDocument, type BattleTurnsSubscription } from '../../client/index.ts';
import { useFolded } from '../state/use-live.ts';
import { isolateNames } from '../ui/bidi.ts';
import { Problem } from '../ui/problem.tsx';
import { Replay } from './replay.tsx';

type Turn = BattleTurnsSubscription['battleTurns'];

/** A kind of battle that the app cannot draw, told by what every kind has: the lines of its log. */
export function WatchLog({ id }: { id: string }): VNode {
  const { data = [], problem = '' } = useFolded(
    BattleTurnsDocument,
    { battleId: id },
    (turns: Turn[] = [], { battleTurns }) => [...turns, battleTurns],
  );
  return (
    <>
      <Problem text={problem} />
      <Replay id={id} turns={data}>
        {(turn) => (
          <h2 class="card">{turn?.log.map(isolateNames).join(' ') || 'Nothing has happened yet.'}</h2>
        )}
      </Replay>
    </>
  );
}
