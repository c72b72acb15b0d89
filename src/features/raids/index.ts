import { defineFeature, defineScope, type Feature } from '../../kit/index.ts';
import { battles } from '../battles/index.ts';
import { capture } from '../capture/index.ts';
import { checkIns } from '../check-ins/index.ts';
import { guilds, readGuilds } from '../guilds/index.ts';
import { pokedex } from '../pokedex/index.ts';
import { fightingHandlers } from './fighting.ts';
import { addRaids } from './graphql.ts';
import { raidBattles, raidsPart, turnLogs } from './raid-store.ts';
import { raidRules } from './settings.ts';
import { paySpoils, SpoilsWon, spoilsWeekPart } from './spoils.ts';

export const raids: Feature = defineFeature({
  name: 'raids',
  needs: [guilds, checkIns, capture, pokedex, battles],
  stores: [raidsPart, turnLogs, spoilsWeekPart],
  rules: raidRules,
  handlers: [...fightingHandlers, paySpoils],
  battles: [raidBattles],
  scopes: [
    defineScope('raids:read', "Reads the player's guilds, and follows their raids.", {
      includes: [readGuilds],
      fields: ['Query.battle', 'Subscription.battleTurns'],
      events: [SpoilsWon],
    }),
  ],
  schema: addRaids,
});
