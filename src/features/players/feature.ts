import './graphql/events.ts';
import './graphql/player.ts';
import type { Feature } from '../../engine/game.ts';
import { sessionRules } from './sessions.ts';

export const players: Feature = { rules: [sessionRules] };
