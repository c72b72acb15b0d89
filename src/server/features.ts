import '../graphql/scalars.ts';
import type { GraphQLSchema } from 'graphql';
import type { Feature, TaskHandler } from '../engine/game.ts';
import { accounts } from '../features/accounts/feature.ts';
import { battles } from '../features/battles/feature.ts';
import { capture } from '../features/capture/feature.ts';
import { characters } from '../features/characters/feature.ts';
import { duels } from '../features/duels/feature.ts';
import { goals } from '../features/goals/feature.ts';
import { players } from '../features/players/feature.ts';
import { pokedex } from '../features/pokedex/feature.ts';
import { rankings } from '../features/rankings/feature.ts';
import { builder } from '../graphql/builder.ts';
import type { RulesSection } from '../kernel/rules-file.ts';

const features: Feature[] = [
  players,
  accounts,
  battles,
  capture,
  pokedex,
  characters,
  duels,
  goals,
  rankings,
];

export const schema: GraphQLSchema = builder.toSchema();
export const rulesSections: RulesSection<unknown>[] = features.flatMap((feature) => feature.rules ?? []);
export const taskHandlers: TaskHandler[] = features.flatMap((feature) => feature.tasks ?? []);
