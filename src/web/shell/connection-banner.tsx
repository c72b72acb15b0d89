import type { VNode } from 'preact';
import { connection } from '../state/api.ts';
import { useCell } from '../state/cell.ts';

export function ConnectionBanner(): VNode {
  const isLost = useCell(connection) === 'reconnecting';
  return (
    <div class="connection" role="status">
      {isLost && <p>Connection lost. Reconnecting…</p>}
    </div>
  );
}
