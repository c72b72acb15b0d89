import type { VNode } from 'preact';
import type { Me } from '../state/player.ts';
import { battleLink } from '../state/route.ts';

/** A turn's time runs on whichever screen the player is looking at. */
export function TurnAlert({ me, watching }: { me: Me; watching: string }): VNode | null {
  const due = me.duels?.find(
    ({ id, sides, activeFighter }) =>
      id !== watching &&
      sides.some(
        ({ player, fighters }) =>
          player?.id === me.id && fighters.some((own) => own.id === activeFighter?.id),
      ),
  );
  if (!due) return null;
  return (
    <p class="notice row spread" role="alert">
      <b>It is your turn in a duel.</b>
      <a href={battleLink(due.id)}>Go to the duel</a>
    </p>
  );
}
