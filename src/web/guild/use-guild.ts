import { GuildShownDocument, type GuildShownSubscription, type IfRaidsLatestFragment } from '../generated.ts';
import { fitted, type Lacking } from '../state/fitted.ts';
import { useLive } from '../state/use-live.ts';
import type { Remote } from '../state/use-query.ts';

export type Guild = Lacking<GuildShownSubscription['guild'], IfRaidsLatestFragment>;
export type Raid = NonNullable<IfRaidsLatestFragment['raid']>;

export function useGuild(id: string): Remote<{ guild: Guild }> {
  return useLive(fitted(GuildShownDocument), { id });
}
