import './graphql/balls.ts';
import './graphql/events.ts';
import './graphql/map.ts';
import './graphql/party.ts';
import './graphql/wild-battle.ts';
import type { Feature } from '../../engine/game.ts';
import { sweepBattles } from './battle-store.ts';
import { captureRules } from './settings.ts';

export const capture: Feature = { rules: [captureRules], tasks: [sweepBattles] };
