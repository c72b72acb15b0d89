import './graphql/duel.ts';
import './graphql/events.ts';
import './graphql/lobby.ts';
import './graphql/mutations.ts';
import type { Feature } from '../../engine/game.ts';
import { duelRules } from './settings.ts';
import { duelTasks } from './tasks.ts';

export const duels: Feature = { rules: [duelRules], tasks: duelTasks };
