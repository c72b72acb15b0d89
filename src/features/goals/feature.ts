import './graphql/editing.ts';
import './graphql/events.ts';
import './graphql/files.ts';
import './graphql/goal.ts';
import './graphql/ledger.ts';
import type { Feature } from '../../engine/game.ts';
import { goalRules } from './settings.ts';

export const goals: Feature = { rules: [goalRules] };
