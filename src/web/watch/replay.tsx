import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { battleLink } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Log } from '../ui/log.tsx';
import { Panel } from '../ui/panel.tsx';

const TURN_MS = 1600;

interface Props<Turn> {
  id: string;
  turns: Turn[];
  aside?: ComponentChildren;
  /** Draws the battle as it stood after a turn. */
  children: (turn: Turn | undefined) => ComponentChildren;
}

/** A battle beside its log. It shows the newest turn, and once it is over, any turn. */
export function Replay<Turn extends { number: number; log: string[]; isFinal: boolean }>({
  id,
  turns,
  aside,
  children,
}: Props<Turn>): VNode {
  const [cursor, setCursor] = useState<{ at: number; isPlaying: boolean }>();
  const at = cursor?.at ?? turns.length;
  const isPlaying = cursor?.isPlaying === true && at < turns.length;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setCursor({ at: at + 1, isPlaying }), TURN_MS);
    return () => clearTimeout(timer);
  }, [at, isPlaying]);

  return (
    <div class="with-aside">
      <div class="stack">{children(turns[at - 1])}</div>
      <div class="stack loose">
        <Panel
          title="Turns"
          look="turns-panel"
          aside={<small>{turns.length === 0 ? 'None yet' : `${at} of ${turns.length}`}</small>}
        >
          {turns.at(-1)?.isFinal && turns.length > 1 && (
            <div class="row">
              <Button
                icon={isPlaying ? 'pause' : 'play'}
                onClick={() => setCursor({ at: at < turns.length ? at : 1, isPlaying: !isPlaying })}
              >
                {isPlaying ? 'Pause' : 'Replay'}
              </Button>
              <input
                class="grow"
                type="range"
                aria-label="Turn"
                min={1}
                max={turns.length}
                value={at}
                onInput={(event) => setCursor({ at: event.currentTarget.valueAsNumber, isPlaying: false })}
              />
            </div>
          )}
          <Log turns={turns.slice(0, at)} />
        </Panel>
        <div class="card stack">
          <CopyField label="Link to watch or replay" value={location.origin + battleLink(id)} />
          {aside}
        </div>
      </div>
    </div>
  );
}
