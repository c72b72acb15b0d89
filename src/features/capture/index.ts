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
import { addWildBattles } from './graphql/wild-battle.ts';
import { addWildFacts } from './graphql/world-event.ts';
import { bagFull, blocked, inBattle, noSuchBall, notInBattle } from './refusals.ts';
import { captureScopes } from './scopes.ts';
import { captureRules } from './settings.ts';
import { bagPart, partyPart, positionPart, startTrainer } from './trainer.ts';
import { captureCount, captureNews, encounterCount, encounterNews } from './world.ts';

export { givePokemon } from './gifts.ts';
export { partyOf } from './trainer.ts';

export const capture: Feature = defineFeature({
  name: 'capture',
  needs: [pokedex, battles, rankings],
  stores: [positionPart, bagPart, partyPart, currentPart, finished, sweepingPart, turnLogs],
  refusals: [blocked, inBattle, notInBattle, noSuchBall, bagFull],
  rules: captureRules,
  handlers: [on(playerCreated, startTrainer), on(playerDeleted, leaveBattle), sweepBattles],
  battles: [wildBattles],
  worldStats: [encounterCount, captureCount],
  worldEvents: [encounterNews, captureNews],
  scopes: captureScopes,
  schema(builder) {
    addMap(builder);
    addBallShop(builder);
    addParty(builder);
    addWildBattles(builder);
    addEvents(builder);
    addWildFacts(builder);
  },
});
