import type { TargetedMouseEvent, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Trainer } from '../art/trainer.tsx';
import { Tuft } from '../art/tuft.tsx';
import type { MeWith } from '../state/player.ts';
import { Button } from '../ui/button.tsx';
import { campOn, directions, type Rows, stepFrom, tileAt } from './paths.ts';
import { RegionBar, type Regions } from './region-bar.tsx';
import { lookOf } from './region-looks.ts';
import { Terrain } from './terrain.tsx';
import { useWalking } from './use-walking.ts';

const REDRAW_STEPS = 8;

const places: Record<string, string> = {
  w: 'In the tall grass. Something rustles…',
  C: 'At camp, where your party heals. Try the tall grass!',
  '.': 'On open ground.',
};

export function MapView({
  rows,
  regions,
  me,
}: {
  rows: Rows;
  regions: Regions;
  me: MeWith<'capture'>;
}): VNode {
  const { position, party } = me;
  const { barrier } = lookOf(me.region.number);
  const { facing, isWalking, step, walkTo, walkIntoCamp } = useWalking(rows);
  const near = { x: position.x - (position.x % REDRAW_STEPS), y: position.y - (position.y % REDRAW_STEPS) };
  const terrain = useMemo(
    () => <Terrain rows={rows} near={near} barrier={barrier} />,
    [rows, near.x, near.y],
  );
  const columns = rows[0]?.length ?? 1;
  const tile = tileAt(rows, position);
  const open = directions.filter((direction) => stepFrom(rows, position, direction));
  const hurt = party.filter(({ hp, maxHp }) => hp < maxHp);

  function onTap({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const tiles = (pixels: number): number => Math.floor((pixels * columns) / width);
    // The tent stands taller than its tile.
    const isOnTent = (target as Element).closest('.tent');
    walkTo(isOnTent ? campOn(rows) : { x: tiles(clientX - left), y: tiles(clientY - top) });
  }

  return (
    <section class="stack roaming" aria-label="Map">
      <div
        class="stage map"
        style={{ '--columns': columns, '--rows': rows.length, '--x': position.x, '--y': position.y }}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys work anywhere on the screen */}
        <div
          class="world"
          role="img"
          aria-label={`You are at ${position.x}, ${position.y}. You can go ${open.join(', ').toLowerCase()}.`}
          onClick={onTap}
        >
          {terrain}
          <svg class={isWalking ? 'walker walking' : 'walker'} viewBox="-20 -35 40 40" aria-hidden="true">
            <Trainer facing={facing} />
            {tile === 'w' && [-8, 8].map((x) => <Tuft key={x} x={x} y={4} size={0.75} />)}
          </svg>
        </div>
      </div>
      <div class="trail">
        <div>
          <p role="status">
            <strong>{places[tile]}</strong>
          </p>
          <small>
            <span class="keys">
              Walk with the arrow keys or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>.{' '}
            </span>
            Tap a spot on the map to go there.
          </small>
        </div>
        <div class="pad">
          {directions.map((direction) => (
            <Button
              key={direction}
              look={direction.toLowerCase()}
              icon="up"
              repeats
              label={`Walk ${direction.toLowerCase()}`}
              onClick={() => step(direction)}
            />
          ))}
        </div>
      </div>
      {hurt[0] && (
        <p class="notice row spread">
          {hurt.length > 1 ? `${hurt.length} of your party are` : `${hurt[0].species.name} is`} hurt.
          <Button look="small" disabled={isWalking} onClick={walkIntoCamp}>
            Heal at camp
          </Button>
        </p>
      )}
      {regions.length > 1 && (
        <RegionBar me={me} regions={regions} walkToCamp={tile === 'C' ? undefined : walkIntoCamp} />
      )}
    </section>
  );
}
