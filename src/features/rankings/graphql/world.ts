import { builder, enumType } from '../../../graphql/builder.ts';
import { Profile } from '../../players/graphql/player.ts';
import { publicProfile } from '../../players/profile.ts';
import { type WorldStats, watchWorldStats, worldStats } from '../service.ts';
import { WORLD, type WorldEvent, type WorldEventKind } from '../tracking.ts';

const WorldStatsType = builder.objectRef<WorldStats>('WorldStats').implement({
  description: 'Totals over all players but sandbox ones. What a deleted player did stays counted.',
  fields: (t) => ({
    players: t.expose('players', { type: 'SafeInt', description: 'Players who exist now.' }),
    encounters: t.expose('encounters', { type: 'SafeInt', description: 'Wild Pokémon met.' }),
    captures: t.expose('captures', { type: 'SafeInt', description: 'Wild Pokémon caught.' }),
    duels: t.expose('duels', { type: 'SafeInt', description: 'Duels that have started.' }),
    goalRecords: t.expose('goalRecords', {
      type: 'SafeInt',
      description: 'Goal records, less those undone. Imported ones do not count.',
    }),
  }),
});

const WorldEventKindType = enumType<WorldEventKind>('WorldEventKind', 'What a world event tells of.', {
  ENCOUNTER: 'A wild Pokémon appeared.',
  CAPTURE: 'A wild Pokémon was caught.',
  DUEL_STARTED: 'A duel began.',
  DUEL_ENDED: 'A duel that had begun is over.',
  GOAL_COMPLETED: 'A player completed a goal. Which one stays private.',
});

const WorldEventType = builder.objectRef<WorldEvent>('WorldEvent').implement({
  description: 'Something that has just happened, as anyone may hear of it.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Unique, and the same for every listener.' }),
    kind: t.expose('kind', { type: WorldEventKindType, description: 'What happened.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
    message: t.exposeString('message', { description: 'A sentence, with no text that a player wrote.' }),
    player: t.field({
      type: Profile,
      nullable: true,
      description: 'Whom it is about. For a duel: the player who won, or else its creator.',
      resolve: ({ playerId }, _, context) => (playerId ? publicProfile(context, playerId) : null),
    }),
    battleId: t.exposeID('battleId', {
      nullable: true,
      description: 'The battle to watch, if there is one.',
    }),
  }),
});

builder.queryField('worldStats', (t) =>
  t.field({
    type: WorldStatsType,
    description: "The world's totals. Public.",
    extensions: { cost: 100 },
    resolve: (_, __, context) => context.once('worldStats', () => worldStats(context.game)),
  }),
);

builder.subscriptionFields((t) => ({
  worldStats: t.field({
    type: WorldStatsType,
    description: 'The totals at once, then whenever they differ, at most a few times a second. Public.',
    extensions: { shared: true },
    subscribe: (_, __, { game }) => watchWorldStats(game),
    resolve: ([stats]) => stats as WorldStats,
  }),
  worldEvents: t.field({
    type: WorldEventType,
    description:
      'Encounters, catches, duels and completed goals. Public, and live only: nothing is replayed.',
    extensions: { shared: true },
    subscribe: (_, __, { game }) => game.broadcasts.listen<WorldEvent>(WORLD),
    resolve: (event) => event,
  }),
}));
