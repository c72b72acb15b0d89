import { expect, test, vi } from 'vitest';
import { SignOutDocument } from '../../../src/client/generated.ts';
import { credentialOf } from '../../../src/core/players/access.ts';
import { SessionWatches } from '../../../src/core/players/session-watch.ts';
import { onStore } from '../../support/world.ts';

onStore('embedded', 'a watch on a session', {}, (world) => {
  test('tells a subscription that joins just after the session has ended', async () => {
    const player = await world.newPlayer();
    const credential = credentialOf({ authorization: player.headers.authorization, address: 'test' });
    const watches = new SessionWatches(world.game);
    const [early, late] = [vi.fn(), vi.fn()];
    const leaveEarly = watches.watch(credential, early);
    await player.get(SignOutDocument);
    await expect.poll(() => early).toHaveBeenCalled();

    const leaveLate = watches.watch(credential, late);

    expect(late.mock.calls).toMatchObject([[{ extensions: { code: 'UNAUTHENTICATED' } }]]);
    leaveEarly();
    leaveLate();
  });
});
