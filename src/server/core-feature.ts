import { rateAggregate } from '../core/attempts.ts';
import { boardIndex, standingsPart } from '../core/boards.ts';
import { generatorPart } from '../core/players/chance.ts';
import { playerEvents } from '../core/players/events.ts';
import { playerCount } from '../core/players/lifecycle.ts';
import { playerAggregate, profilePart } from '../core/players/profile.ts';
import { serialsPart } from '../core/players/serials.ts';
import { rateKeysPart, sessionRules, sessions } from '../core/players/sessions.ts';
import { coinsPart } from '../core/players/wallet.ts';
import { holdPart, stagedSlices } from '../engine/hold.ts';
import { forgetMessages, inbox } from '../engine/inbox.ts';
import { keyReused } from '../engine/receipts.ts';
import { logHeads } from '../engine/view.ts';
import { builtIn } from '../features/index.ts';
import { addPlayer } from '../graphql/player.ts';
import { refuse } from '../kernel/refusals.ts';
import type { Feature } from '../kit/index.ts';
import { purgeGuests, upkeepAggregate } from './guest-purge.ts';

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
    ...[standingsPart, boardIndex, rateAggregate, logHeads, inbox, holdPart, stagedSlices, upkeepAggregate],
  ],
  refusals: [...Object.values(refuse), keyReused],
  rules: sessionRules,
  handlers: [forgetMessages, purgeGuests],
  worldStats: [playerCount],
  schema: addPlayer,
};

/** How an error names the owner of something. */
export function ownerName(feature: Feature): string {
  if (feature === core) return "Tallgrass's core";
  return `the ${Object.values(builtIn).includes(feature) ? 'built-in ' : ''}feature "${feature.name}"`;
}
