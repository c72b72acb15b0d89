import { defineFeature, defineScope, type Feature } from '../../kit/index.ts';
import { battles } from '../battles/index.ts';
import { capture } from '../capture/index.ts';
import { checkIns } from '../check-ins/index.ts';
import { guilds, readGuilds, writeGuilds } from '../guilds/index.ts';
import { pokedex } from '../pokedex/index.ts';
import { fightingHandlers } from './fighting.ts';
import { addRaids } from './graphql.ts';
import { raidBattles, raidsPart, turnLogs } from './raid-store.ts';
import { raidRules } from './settings.ts';
import { paySpoils, SpoilsWon, spoilsWeeksPart } from './spoils.ts';

const read = defineScope('raids:read', "Reads the player's guilds, and follows their raids.", {
  includes: [readGuilds],
  fields: ['Query.battle', 'Subscription.battleTurns'],
  events: [SpoilsWon],
});
// A guild's mutations answer with its code, so this has all that the code could be used for.
const play = defineScope('raids:play', 'Runs guilds, and starts and follows their raids.', {
  includes: [read, writeGuilds],
  fields: ['Mutation.startRaid'],
});

export const raids: Feature = defineFeature({
  name: 'raids',
  needs: [guilds, checkIns, capture, pokedex, battles],
  stores: [raidsPart, turnLogs, spoilsWeeksPart],
  rules: raidRules,
  handlers: [...fightingHandlers, paySpoils],
  battles: [raidBattles],
  scopes: [read, play],
  schema: addRaids,
});
