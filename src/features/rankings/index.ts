import { defineFeature, type Feature } from '../../kit/index.ts';
import { addLeaderboards } from './graphql/leaderboard.ts';
import { addWorldEvents } from './graphql/world-events.ts';
import { addWorldStats } from './graphql/world-stats.ts';

export { boardArgs, boardNamed, LeaderboardType, MetricType } from './graphql/leaderboard.ts';
export { WorldEventKindType } from './graphql/world-events.ts';

export const rankings: Feature = defineFeature({
  name: 'rankings',
  schema(builder) {
    addWorldStats(builder);
    // GraphQL has no empty enum.
    if (builder.declared.boards.length > 0) addLeaderboards(builder);
    if (builder.declared.worldEvents.length > 0) addWorldEvents(builder);
  },
});
