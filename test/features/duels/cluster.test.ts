import { expect, onTestFinished, test } from 'vitest';
import { LobbyDocument, WatchDuelDocument } from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { programs } from '../../support/programs.ts';
import { startCluster } from '../../support/redis-cluster.ts';
import { World } from '../../support/world.ts';
import { create, duelist, fight, join, ratings, sideToAct, via } from './duelists.ts';

test.skipIf(!programs.redis)(
  'on Redis Cluster, a duel through two nodes is watched to its rated end',
  async () => {
    const cluster = await startCluster();
    const world = new World('redis', { env: cluster.env });
    onTestFinished(async () => {
      await world.stop();
      await cluster.stop();
    });
    await world.start();
    const other = await world.addNode();
    const players = [await duelist(world), via(await duelist(world), other)];
    const open = await create(players[0]);
    expect(await world.api.via(other).get(LobbyDocument, { status: 'WAITING' })).toMatchObject({
      nodes: [open],
    });
    const spectator = world.api.via(other).subscribe(WatchDuelDocument, { battleId: open.id });

    const { duel } = ok(await join(players[1], open));
    await fight(players, duel);

    expect(await spectator.ended).toBeUndefined();
    expect(spectator.events.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(await ratings(...players)).toEqual(sideToAct(duel) === 0 ? [1016, 984] : [984, 1016]);
    expect(await world.api.get(LobbyDocument, { status: 'OVER' })).toMatchObject({
      nodes: [{ id: open.id }],
    });
  },
);
