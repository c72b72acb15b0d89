import { useEffect, useState } from 'preact/hooks';
import { WorldFeedDocument } from '../../client/index.ts';
import { MomentsDocument, PastMomentsDocument } from '../generated.ts';
import { client } from '../state/api.ts';
import { hasWorldFeed } from '../state/server.ts';
import type { Moment } from './activity.ts';

const KEPT = 2000;
const RETRY_MS = 3000;

async function follow(show: (moments: Moment[]) => void, signal: AbortSignal): Promise<void> {
  const { worldFeed } = await client.request(WorldFeedDocument, {}, { signal });
  const { worldEvents: past } = await client.request(PastMomentsDocument, {}, { signal });
  let moments = past.map(({ at, kind }) => ({ at: Date.parse(at), kind }));
  show(moments);
  const { cursor } = past.at(-1) ?? worldFeed;
  for await (const {
    worldEvents: { at, kind },
  } of client.subscribe(MomentsDocument, { cursor }, { signal })) {
    moments = [...moments.slice(1 - KEPT), { at: Date.parse(at), kind }];
    show(moments);
  }
}

/** When the world's latest events were, and each one after them. It starts over after a failure. */
export function useMoments(): Moment[] {
  const [moments, show] = useState<Moment[]>([]);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!hasWorldFeed()) return;
    const stop = new AbortController();
    follow(show, stop.signal).catch(
      () => stop.signal.aborted || setTimeout(setAttempt, RETRY_MS, attempt + 1),
    );
    return () => stop.abort();
  }, [attempt]);
  return moments;
}
