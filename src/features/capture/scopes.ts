import { defineScope, type Scope } from '../../kit/index.ts';
import { readPokedex } from '../pokedex/index.ts';
import * as events from './events.ts';

export const readCapture: Scope = defineScope(
  'capture:read',
  'Reads the position, bag, party, wild battle and Pokédex.',
  {
    includes: [readPokedex],
    fields: [
      'Player.region',
      'Player.position',
      'Player.bag',
      'Player.bagSize',
      'Player.party',
      'Player.battle',
    ],
    events: Object.values(events),
  },
);

const play = defineScope('capture:play', 'Walks, buys balls, fights and catches, and reads all of that.', {
  includes: [readCapture],
  fields: [
    'Mutation.move',
    'Mutation.travel',
    'Mutation.buyBalls',
    'Mutation.throwBall',
    'Mutation.strike',
    'Mutation.flee',
    'Mutation.setParty',
  ],
});

export const captureScopes: Scope[] = [readCapture, play];
