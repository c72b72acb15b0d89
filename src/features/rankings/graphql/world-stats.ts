import {
  type Builder,
  type WorldTotals,
  watchWorldTotals,
  worldDays,
  worldTotals,
} from '../../../kit/index.ts';

export function addWorldStats(builder: Builder): void {
  const WorldStatsType = builder.objectRef<WorldTotals>('WorldStats').implement({
    description: 'Totals over all players but sandbox ones. What a deleted player did stays counted.',
    fields: (t) =>
      Object.fromEntries(
        builder.declared.worldStats.map(({ name, description }) => [
          name,
          t.field({ type: 'SafeInt', description, resolve: (totals) => totals[name] ?? 0 }),
        ]),
      ),
  });

  const WorldDayType = builder.objectRef<{ day: string; totals: WorldTotals }>('WorldDay').implement({
    description:
      "What one day added to the world's totals. Deletions and undos take away, so a figure can be below 0.",
    fields: (t) => ({
      day: t.expose('day', { type: 'Date', description: 'In UTC.' }),
      ...Object.fromEntries(
        builder.declared.worldStats.map(({ name }) => [
          name,
          t.field({
            type: 'SafeInt',
            description: `How much \`WorldStats.${name}\` grew.`,
            resolve: ({ totals }) => totals[name] ?? 0,
          }),
        ]),
      ),
    }),
  });

  builder.queryField('worldHistory', (t) =>
    t.field({
      type: [WorldDayType],
      description: 'The totals of each day, in order, for up to 366 days. Public.',
      // It reads every total's days from every partition, whatever is selected.
      extensions: { cost: 10_000, listSize: 366 },
      args: {
        from: t.arg({ type: 'Date', required: true, description: 'The first day, included.' }),
        to: t.arg({ type: 'Date', required: true, description: 'The last day, included.' }),
      },
      resolve: (_, { from, to }, { game }) => worldDays(game, from, to),
    }),
  );

  builder.queryField('worldStats', (t) =>
    t.field({
      type: WorldStatsType,
      description: "The world's totals. Public.",
      extensions: { cost: 100 },
      resolve: (_, __, context) => context.once('worldStats', () => worldTotals(context.game)),
    }),
  );

  builder.subscriptionField('worldStats', (t) =>
    t.field({
      type: WorldStatsType,
      description: 'The totals at once, then whenever they differ, at most a few times a second. Public.',
      extensions: { shared: true },
      subscribe: (_, __, { game }) => watchWorldTotals(game),
      resolve: ([totals = {}]) => totals,
    }),
  );
}
