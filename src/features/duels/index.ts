import { defineFeature, type Feature } from '../../kit/index.ts';
import { battles } from '../battles/index.ts';
import { characters } from '../characters/index.ts';
import { rankings } from '../rankings/index.ts';
import { leaveDuels } from './departure.ts';
import { duelAggregate, duelBattles, duelPart, lobbies, openSeats, turnLog } from './duel-store.ts';
import { addDuels } from './graphql/duel.ts';
import { addEvents } from './graphql/events.ts';
import { addLobby } from './graphql/lobby.ts';
import { addMutations } from './graphql/mutations.ts';
import { addTurns } from './graphql/turn.ts';
import { duelHandlers } from './handlers.ts';
import { invitations, settledDuels } from './history.ts';
import { lastHostPart, poolAggregate } from './matching.ts';
import { ratingPart, resetRating } from './rating.ts';
import { duelNotOpen } from './refusals.ts';
import { duelScopes } from './scopes.ts';
import { duelRules } from './settings.ts';
import { detourPart, slotsPart } from './slots.ts';
import { duelCount, duelRating, endNews, startNews } from './world.ts';

export const duels: Feature = defineFeature({
  name: 'duels',
  needs: [characters, battles, rankings],
  stores: [
    duelAggregate,
    duelPart,
    turnLog,
    lobbies,
    openSeats,
    poolAggregate,
    lastHostPart,
    detourPart,
    slotsPart,
    ratingPart,
    settledDuels,
    ...Object.values(invitations),
  ],
  refusals: [duelNotOpen],
  rules: duelRules,
  handlers: [...duelHandlers, resetRating],
  battles: [duelBattles],
  boards: [duelRating],
  worldStats: [duelCount],
  worldEvents: [startNews, endNews],
  cleanUp: leaveDuels,
  scopes: duelScopes,
  schema(builder) {
    addDuels(builder);
    addTurns(builder);
    addLobby(builder);
    addMutations(builder);
    addEvents(builder);
  },
});
