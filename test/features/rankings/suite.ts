import { expect, test } from 'vitest';
import {
  CreateDuelDocument,
  DeletePlayerDocument,
  ForfeitDuelDocument,
  ImportGoalsDocument,
  JoinDuelDocument,
  LeaderboardDocument,
  LiveLeaderboardDocument,
  LiveWorldStatsDocument,
  RanksDocument,
  UndoRecordDocument,
  UpdatePlayerDocument,
  WorldEventsDocument,
  WorldStatsDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';
import type { World } from '../../support/world.ts';
import { catchOne, earn, recruit, startDuel } from './players.ts';

export const linesOf = (board) =>
  board.rows.map(({ rank, player, value }) => `${rank} ${player.name} ${value}`);

/** What holds on every kind of store. With several nodes, players use the first and watchers the last. */
export function rankingsSuite(world: World) {
  const watcher = () => world.api.via(world.nodes[world.nodes.length - 1]);
  const board = (metric, first?) => watcher().get(LeaderboardDocument, { metric, first });
  const stats = () => watcher().get(WorldStatsDocument);

  /** A test whose players are deleted after it, which leaves the boards empty for the next. */
  function withPlayers(title, run: (join: (name: string, seed?: string) => Promise<Api>) => Promise<void>) {
    test(title, async () => {
      const players: Api[] = [];
      try {
        await run(async (name, seed) => {
          const player = await world.newPlayer({ name, seed });
          players.push(player);
          return player;
        });
      } finally {
        await Promise.all(players.map((player) => player.raw(DeletePlayerDocument)));
      }
    });
  }

  /** To what happens from now on. */
  async function listen(transport) {
    await Promise.all(world.nodes.map(({ game }) => game.delivered()));
    const feed = watcher().subscribe(
      WorldEventsDocument,
      await watcher().get('{ worldFeed { cursor } }'),
      transport,
    );
    return { feed, news: () => feed.events };
  }

  withPlayers('equal values share a rank, and each rank agrees with the board', async (join) => {
    const points = [40, 90, 10, 70, 40, 90, 70, 70, 10, 55, 10];
    const players = await Promise.all(points.map((value) => join(`P${value}`)));
    await Promise.all(players.map((player, index) => earn(player, points[index])));

    const whole = await board('POINTS_EARNED');
    expect(whole.rows.map(({ rank }) => rank)).toEqual([1, 1, 3, 3, 3, 6, 7, 7, 9, 9, 9]);
    expect(whole.rows.map(({ value }) => value)).toEqual([90, 90, 70, 70, 70, 55, 40, 40, 10, 10, 10]);
    for (const player of players) {
      const row = whole.rows.find((candidate) => candidate.player.id === player.id);
      expect((await player.get(RanksDocument)).pointsRank).toBe(row?.rank);
    }
    for (const first of [0, 1, 4, 10, 11, 200]) {
      expect((await board('POINTS_EARNED', first)).rows).toEqual(whole.rows.slice(0, first));
    }
  });

  withPlayers('a player is on a board only while there is something to count', async (join) => {
    const player = await join('Ana');
    const unranked = { id: player.id, pointsRank: null, speciesRank: null, duelRank: null };
    await earn(player, 0);
    ok(await player.get(ImportGoalsDocument, { text: '5000\nEternalGoal:Stretch,,25' }));
    expect(await player.get(RanksDocument)).toEqual(unranked);

    const { recordId } = await earn(player, 30);
    expect(linesOf(await board('POINTS_EARNED'))).toEqual(['1 Ana 30']);
    ok(await player.get(UndoRecordDocument, { recordId }));
    expect(await board('POINTS_EARNED')).toEqual({ metric: 'POINTS_EARNED', rows: [] });
    expect(await player.get(RanksDocument)).toEqual(unranked);
  });

  withPlayers('catches and rated duels have boards of their own', async (join) => {
    const [ana, ben] = [await join('Ana'), await join('Ben')];
    await catchOne(ana);
    ok(await ana.get(ForfeitDuelDocument, { duelId: (await startDuel(ana, ben)).id }));

    await expect.poll(async () => linesOf(await board('DUEL_RATING'))).toEqual(['1 Ben 1016', '2 Ana 984']);
    expect(linesOf(await board('SPECIES_CAUGHT'))).toEqual(['1 Ana 1']);
    expect(await ana.get(RanksDocument)).toMatchObject({ pointsRank: null, speciesRank: 1, duelRank: 2 });
  });

  for (const transport of ['ws', 'sse']) {
    withPlayers(
      `a live board shows records, renames, undos and deletions over ${transport}`,
      async (join) => {
        const [ana, ben] = [await join('Ana'), await join('Ben')];
        const feed = watcher().subscribe(LiveLeaderboardDocument, { metric: 'POINTS_EARNED' }, transport);
        const shows = (...lines) => expect.poll(() => feed.events.slice(-1).map(linesOf)).toEqual([lines]);
        await shows();
        await earn(ana, 10);
        const { recordId } = await earn(ben, 20);
        await shows('1 Ben 20', '2 Ana 10');
        await ana.get(UpdatePlayerDocument, { name: 'Anna' });
        await shows('1 Ben 20', '2 Anna 10');
        await ben.get(UndoRecordDocument, { recordId });
        await shows('1 Anna 10');
        await ana.get(DeletePlayerDocument);
        await shows();
        feed.close();
      },
    );

    withPlayers(`the world feed over ${transport} tells what happened, in nobody's words`, async (join) => {
      const { feed, news } = await listen(transport);
      const [ana, ben] = [await join('Ana'), await join('Ben')];
      const battleId = await catchOne(ana);
      await earn(ana, 5, 'Private name', 'Private description');
      const duel = await startDuel(ana, ben, 'Private fighter');
      await ana.get(ForfeitDuelDocument, { duelId: duel.id });

      await feed.until(() => news().length === 5);
      expect(
        news()
          .map((event) => [event.kind, event.player?.name, event.battleId])
          .sort(),
      ).toEqual([
        ['CAPTURE', 'Ana', battleId],
        ['DUEL_ENDED', 'Ben', duel.id],
        ['DUEL_STARTED', 'Ana', duel.id],
        ['ENCOUNTER', 'Ana', battleId],
        ['GOAL_COMPLETED', 'Ana', null],
      ]);
      expect(new Set(news().map(({ id }) => id)).size).toBe(5);
      expect(JSON.stringify(feed.events)).not.toContain('Private');
      feed.close();
    });
  }

  withPlayers('the totals follow play and undos, and keep the deeds of a deleted player', async (join) => {
    const before = await stats();
    const feed = watcher().subscribe(LiveWorldStatsDocument);
    expect(await feed.take(1)).toEqual([before]);

    const [ana, ben] = [await join('Ana'), await join('Ben')];
    await catchOne(ana);
    await earn(ana, 5);
    await ana.get(UndoRecordDocument, await earn(ana, 5));
    await startDuel(ana, ben);
    const after = {
      players: before.players + 2,
      encounters: before.encounters + 1,
      captures: before.captures + 1,
      duels: before.duels + 1,
      goalRecords: before.goalRecords + 1,
    };
    expect(await stats()).toEqual(after);

    await ana.get(DeletePlayerDocument);
    await expect.poll(() => feed.events.at(-1)).toEqual({ ...after, players: before.players + 1 });
    feed.close();
  });

  withPlayers('a sandbox player is on no board, in no total and not in the feed', async (join) => {
    const { feed, news } = await listen('ws');
    const ana = await join('Ana');
    const before = await stats();
    const [sandy, rival] = [await join('Sandy', 'seed'), await join('Rival', 'seed')];
    await catchOne(sandy);
    await earn(sandy, 100);
    const characterIds = [await recruit(sandy)];
    const { duel } = ok(await sandy.get(CreateDuelDocument, { characterIds, opponentId: rival.id }));
    ok(await rival.get(JoinDuelDocument, { duelId: duel.id, characterIds: [await recruit(rival)] }));
    ok(await rival.get(ForfeitDuelDocument, { duelId: duel.id }));
    await rival.get(DeletePlayerDocument);

    expect(await stats()).toEqual(before);
    expect(await sandy.get(RanksDocument)).toMatchObject({
      pointsRank: null,
      speciesRank: null,
      duelRank: null,
    });
    for (const metric of ['POINTS_EARNED', 'SPECIES_CAUGHT', 'DUEL_RATING']) {
      expect((await board(metric)).rows).toEqual([]);
    }
    await earn(ana, 0);
    await feed.until(() => news().length > 0);
    expect(news().map((event) => event.player?.name)).toEqual(['Ana']);
    feed.close();
  });
}
