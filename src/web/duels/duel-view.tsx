import type { VNode } from 'preact';
import { ForfeitDuelDocument } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import type { Me } from '../state/player.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Replay } from '../watch/replay.tsx';
import { Arena } from './arena.tsx';
import { OpenSeat } from './open-seat.tsx';
import { Orders } from './orders.tsx';
import { type Duel, type DuelTurn, resultOf, sidesAfter } from './sides.ts';

export function DuelView({ duel, turns, me }: { duel: Duel; turns: DuelTurn[]; me: Me | undefined }): VNode {
  const last = turns.at(-1);
  const ownIndex = me ? duel.sides.findIndex(({ player }) => player?.id === me.id) : -1;
  const giveUp = last ? 'Forfeit' : 'Withdraw';
  const exit = ownIndex >= 0 && !last?.isFinal && (
    <Confirm
      look="danger"
      icon="flag"
      text={giveUp}
      title={`${giveUp} this duel?`}
      action={`Yes, ${giveUp.toLowerCase()}`}
      onConfirm={() => send(ForfeitDuelDocument, { duelId: duel.id })}
    >
      {last ? 'The other side wins.' : 'Nobody has joined, so your rating stays as it is.'}
    </Confirm>
  );
  return (
    <Replay id={duel.id} turns={turns} aside={exit}>
      {(turn) => {
        const sides = sidesAfter(duel, turn);
        return (
          <>
            <Arena sides={sides} turn={turn} />
            {!last && duel.status === 'WAITING' && <OpenSeat duel={duel} me={me} />}
            {turn && !last?.isFinal && <Orders sides={sides} turn={turn} own={sides[ownIndex]} />}
            {last?.isFinal && (
              <div class="card row ending">
                <h2 class="grow">{resultOf(duel, last)}</h2>
                <a class="button" href="#/duels">
                  To the lobby
                </a>
              </div>
            )}
          </>
        );
      }}
    </Replay>
  );
}
