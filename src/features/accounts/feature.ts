import './graphql/account.ts';
import './graphql/sessions.ts';
import type { Feature } from '../../engine/game.ts';
import { reviewClaim } from './claims.ts';
import { purgePlayer } from './deletion.ts';

export const accounts: Feature = { tasks: [reviewClaim, purgePlayer] };
