import type { VNode } from 'preact';
import { connection } from '../state/api.ts';
import { isFromMemory } from '../state/memory.ts';
import { isServerBusy } from '../state/server.ts';

export function ConnectionBanner(): VNode {
  const isLost = connection.value === 'reconnecting';
  return (
    <div class="connection" role="status">
      {isFromMemory.value ? (
        <p>{isServerBusy.value ? 'Server busy.' : 'Offline.'} Showing what was last known.</p>
      ) : (
        isLost && <p>Connection lost. Reconnecting…</p>
      )}
    </div>
  );
}
