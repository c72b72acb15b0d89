import { defineFeature, type Feature, on, playerCreated, playerDeleted } from '../../kit/index.ts';
import { battles } from '../battles/index.ts';
import { pokedex } from '../pokedex/index.ts';
import { rankings } from '../rankings/index.ts';
import {
  currentPart,
  finished,
  leaveBattle,
  sweepBattles,
  sweepingPart,
  turnLogs,
  wildBattles,
} from './battle-store.ts';
import { addBallShop } from './graphql/balls.ts';
import { addEvents } from './graphql/events.ts';
import { addMap } from './graphql/map.ts';
import { addParty } from './graphql/party.ts';
import { addRegions } from './graphql/regions.ts';
import { addWildBattles } from './graphql/wild-battle.ts';
import { addWildFacts } from './graphql/world-event.ts';
import { bagFull, blocked, inBattle, locked, noSuchBall, notInBattle } from './refusals.ts';
import { captureScopes } from './scopes.ts';
import { captureRules } from './settings.ts';
import { bagPart, partyPart, positionPart, regionPart, startTrainer } from './trainer.ts';
import { captureCount, captureNews, encounterCount, encounterNews } from './world.ts';

export { givePokemon } from './gifts.ts';
export { locked } from './refusals.ts';
export { refuseInBattle } from './roaming.ts';
export { readCapture } from './scopes.ts';
export { partyOf, updatePokemon } from './trainer.ts';

export const capture: Feature = defineFeature({
  name: 'capture',
  needs: [pokedex, battles, rankings],
  stores: [regionPart, positionPart, bagPart, partyPart, currentPart, finished, sweepingPart, turnLogs],
  refusals: [blocked, locked, inBattle, notInBattle, noSuchBall, bagFull],
  rules: captureRules,
  handlers: [on(playerCreated, startTrainer), on(playerDeleted, leaveBattle), sweepBattles],
  battles: [wildBattles],
  worldStats: [encounterCount, captureCount],
  worldEvents: [encounterNews, captureNews],
  scopes: captureScopes,
  schema(builder) {
    addMap(builder);
    addRegions(builder);
    addBallShop(builder);
    addParty(builder);
    addWildBattles(builder);
    addEvents(builder);
    addWildFacts(builder);
  },
});
