import type { Position, WorldQuery } from '../client/index.ts';
import type { Line, Style } from './screen.ts';

/** What fits a terminal of 80 by 24, with the text around it. */
const VIEW = { width: 39, height: 12 };

const styles: Record<string, Style> = { w: 'green', '#': 'gray', '.': 'dim', C: 'red' };

/** The first tile of a view that keeps the player in its middle, as far as the edges allow. */
function firstOf(at: number, size: number, view: number): number {
  return Math.max(0, Math.min(at - Math.floor(view / 2), size - view));
}

export function drawMap({ rows, width, height }: WorldQuery['map'], player: Position): Line[] {
  const left = firstOf(player.x, width, VIEW.width);
  const top = firstOf(player.y, height, VIEW.height);
  return rows.slice(top, top + VIEW.height).map((row, y) =>
    [...row.slice(left, left + VIEW.width)].map((tile, x): [string, Style?] => {
      const isPlayer = left + x === player.x && top + y === player.y;
      return isPlayer ? [' @', ['bold', 'yellow']] : [` ${tile}`, styles[tile]];
    }),
  );
}
