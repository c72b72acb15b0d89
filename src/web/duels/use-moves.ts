import { useEffect, useRef } from 'preact/hooks';
import { type DuelAction, LegalMovesDocument } from '../../client/index.ts';
import { useQuery } from '../state/use-query.ts';
import type { DuelTurn } from './sides.ts';

export interface Move {
  action: DuelAction;
  targetId: string;
  description?: string;
}

/**
 * What the server says that a duelist can do. Between their turns the last list stays, so that the buttons keep their
 * places and the focus. Undefined before their first.
 */
export function useMoves(
  turn: DuelTurn,
  isOwnTurn: boolean,
): { moves: Move[] | undefined; areCurrent: boolean } {
  const { data, retry } = useQuery(LegalMovesDocument, { duelId: turn.battleId });
  const duel = data?.battle?.__typename === 'Duel' ? data.battle : undefined;
  const areCurrent = isOwnTurn && duel?.turnCount === turn.number;
  const moves = useRef<Move[] | undefined>(undefined);
  if (areCurrent) moves.current = duel.legalMoves;
  useEffect(() => {
    if (isOwnTurn && duel && !areCurrent) retry();
  }, [turn.number, duel === undefined]);
  return { moves: moves.current, areCurrent };
}
