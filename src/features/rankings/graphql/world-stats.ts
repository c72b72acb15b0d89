import { type Builder, type WorldTotals, watchWorldTotals, worldTotals } from '../../../kit/index.ts';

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
