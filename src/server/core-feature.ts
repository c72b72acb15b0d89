import { auditEntries, keepAuditEntry, operatorAggregate } from '../core/admin/audit.ts';
import { rateAggregate } from '../core/attempts.ts';
import { boardIndex, expireStandings, groupsPart, standingsPart } from '../core/boards/standings.ts';
import { generatorPart } from '../core/players/chance.ts';
import { playerCount } from '../core/players/creation.ts';
import { byName, listingPart, newestFirst } from '../core/players/directory.ts';
import { playerEvents } from '../core/players/events.ts';
import { listedPart, listOlderPlayers } from '../core/players/older-players.ts';
import { playerAggregate, profilePart } from '../core/players/profile.ts';
import { serialsPart } from '../core/players/serials.ts';
import { rateKeysPart, sessionRules, sessions } from '../core/players/sessions.ts';
import { coinsPart } from '../core/players/wallet.ts';
import { upkeepAggregate } from '../core/upkeep.ts';
import { alarmsPart } from '../core/world/alarms.ts';
import { worldLogHandlers } from '../core/world/log.ts';
import { gonePart, ofKind, worldAggregate, worldLog } from '../core/world/storage.ts';
import { releaseBatch, rescuedPart } from '../engine/batch-notes.ts';
import { holdPart, stagedSlices } from '../engine/hold.ts';
import { forgetMessages, inbox } from '../engine/inbox.ts';
import { keyReused } from '../engine/receipts.ts';
import { logHeads } from '../engine/view.ts';
import { builtIn } from '../features/index.ts';
import { addPlayer } from '../graphql/player.ts';
import { refuse } from '../kernel/refusals.ts';
import type { Feature } from '../kit/index.ts';
import { purgeGuests } from './guest-purge.ts';

/** What every server has, in the shape of a feature so that its names are held like any other's. */
export const core: Feature = {
  name: 'core',
  stores: [
    ...[
      playerAggregate,
      profilePart,
      sessions,
      rateKeysPart,
      playerEvents,
      coinsPart,
      generatorPart,
      serialsPart,
    ],
    ...[standingsPart, groupsPart, boardIndex],
    ...[rateAggregate, logHeads, inbox, holdPart, stagedSlices, upkeepAggregate],
    ...[listingPart, newestFirst, byName, listedPart, operatorAggregate, auditEntries],
    ...[worldAggregate, worldLog, ofKind, gonePart, alarmsPart, rescuedPart],
  ],
  refusals: [...Object.values(refuse), keyReused],
  rules: sessionRules,
  handlers: [
    forgetMessages,
    releaseBatch,
    purgeGuests,
    listOlderPlayers,
    keepAuditEntry,
    expireStandings,
    ...worldLogHandlers,
  ],
  worldStats: [playerCount],
  schema: addPlayer,
};

/** How an error names the owner of something. */
export function ownerName(feature: Feature): string {
  if (feature === core) return "Tallgrass's core";
  return `the ${Object.values(builtIn).includes(feature) ? 'built-in ' : ''}feature "${feature.name}"`;
}
