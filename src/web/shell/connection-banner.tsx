import type { VNode } from 'preact';
import { connection } from '../state/api.ts';

export function ConnectionBanner(): VNode {
  const isLost = connection.value === 'reconnecting';
  return (
    <div class="connection" role="status">
      {isLost && <p>Connection lost. Reconnecting…</p>}
    </div>
  );
}
