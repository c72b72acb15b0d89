import type { VNode } from 'preact';
import type { Me } from '../state/player.ts';
import { Replay } from '../watch/replay.tsx';
import { Arena } from './arena.tsx';
import { Ending } from './ending.tsx';
import { GiveUp } from './give-up.tsx';
import { Moves } from './moves.tsx';
import { OpenSeat } from './open-seat.tsx';
import { Orders } from './orders.tsx';
import { type Duel, type DuelTurn, roundEndingIn, seatOf, sidesAfter } from './sides.ts';

export function DuelView({ duel, turns, me }: { duel: Duel; turns: DuelTurn[]; me: Me | undefined }): VNode {
  const last = turns.at(-1);
  const seat = seatOf(duel, me?.id);
  const exit = seat >= 0 && !last?.isFinal && <GiveUp duelId={duel.id} hasBegun={last !== undefined} />;
  return (
    <Replay id={duel.id} turns={turns} aside={exit}>
      {(turn) => {
        const sides = sidesAfter(duel, turn);
        const round = roundEndingIn(turn, duel, turns);
        return (
          <div class="duel">
            <Arena sides={sides} round={round} turns={turns} seat={seat} />
            {!last && duel.status === 'WAITING' && <OpenSeat duel={duel} me={me} />}
            {turn && !last?.isFinal && (
              <Orders sides={sides} turn={turn} own={sides[seat]}>
                <Moves round={round} />
              </Orders>
            )}
            {last?.isFinal && (
              <Ending duel={duel} last={last} me={me}>
                <Moves round={round} />
              </Ending>
            )}
          </div>
        );
      }}
    </Replay>
  );
}
