import { useState } from 'preact/hooks';
import {
  type BallKind,
  FleeDocument,
  StrikeDocument,
  ThrowBallDocument,
  type WildBattleFieldsFragment,
} from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { refresh } from '../state/player.ts';
import { toast } from '../state/toasts.ts';

interface Turn {
  /** From a press until `battle` has the turn that it played. */
  isPlaying: boolean;
  throwBall(ball: BallKind): void;
  strike(pokemonId: string): void;
  flee(): void;
}

/** Plays the turn after those on screen, and no other. */
export function useTurn({ id: battleId, turnCount }: WildBattleFieldsFragment): Turn {
  const { run, isBusy } = useAction();
  const [played, setPlayed] = useState(0);
  const seen = { battleId, expectedTurn: turnCount + 1 };

  const play = (request: () => Promise<{ turn: { number: number } }>): Promise<void> =>
    run(async () => {
      try {
        setPlayed((await request()).turn.number);
      } catch (error) {
        if (!hasCode(error, 'STALE_TURN') && !hasCode(error, 'NOT_IN_BATTLE')) throw error;
        toast('The battle had moved on, so that did nothing.', 'bad');
        await refresh();
      }
    });

  return {
    isPlaying: isBusy || turnCount < played,
    throwBall: (ball) => play(() => send(ThrowBallDocument, { ball, ...seen })),
    strike: (pokemonId) => play(() => send(StrikeDocument, { pokemonId, ...seen })),
    flee: () => play(() => send(FleeDocument, seen)),
  };
}
