import type { VNode } from 'preact';
import { isolateNames } from '../ui/bidi.ts';
import type { DuelTurn } from './sides.ts';

/** What has just happened, in words. On a phone the log is out of view. */
export function Moves({ round }: { round: DuelTurn[] }): VNode {
  return (
    <ol class="duel-moves" aria-label="Latest moves">
      {round.map(({ number, log, actorId, fighters }) => (
        <li key={number} data-side={fighters.find(({ fighterId }) => fighterId === actorId)?.side}>
          {log.map(isolateNames).join(' ')}
        </li>
      ))}
    </ol>
  );
}
