import { defineScope, type Scope } from '../../kit/index.ts';
import { readCharacters } from '../characters/index.ts';
import * as events from './events.ts';

const read = defineScope('duels:read', 'Lists duels and invitations, with the rating.', {
  fields: ['Player.duels', 'Player.duelInvitations', 'Player.finishedDuels', 'Player.duelRating'],
  events: Object.values(events),
});

const play = defineScope(
  'duels:play',
  'Lists characters and duels, and creates, joins, plays and gives up duels.',
  {
    includes: [read, readCharacters],
    fields: [
      'Mutation.createDuel',
      'Mutation.findDuel',
      'Mutation.joinDuel',
      'Mutation.playDuelTurn',
      'Mutation.forfeitDuel',
      'Mutation.withdrawDuel',
      'Mutation.declineDuel',
    ],
  },
);

export const duelScopes: Scope[] = [read, play];
