import assert from 'node:assert/strict';
import { createPlayer } from '../src/core/players/creation.ts';
import { inLab } from './lab.ts';
import { contextOf, inBatches } from './players.ts';
import { post } from './post.ts';
import { during, interleave, progress, spread, table } from './report.ts';

const PLAYERS = 100_000;
const ADMIN_KEY = 'the-key-of-this-benchmark';
const QUERY =
  'query ($text: String) { admin { players(text: $text) { totalCount nodes { id name coins } } } }';

/** Each text, and how many it finds. */
const SEARCHES = [
  ['', PLAYERS],
  ['player 47110', 1],
  ['player 47', 1111],
  ['p', PLAYERS],
] as const;

export const directory = ({ rounds }) =>
  inLab(async (lab) => {
    const server = await lab.start('Tallgrass', { ADMIN_KEY });
    progress(`making ${PLAYERS} players`);
    await inBatches(
      PLAYERS,
      200,
      async (n) => void (await createPlayer(contextOf(lab.game), { name: `Player ${n}` })),
    );
    const times = await interleave(SEARCHES, { rounds, slices: 1 }, ([text, found]) =>
      during(
        () => performance.now(),
        async () => {
          const { admin } = await post(server, ADMIN_KEY, { query: QUERY, variables: { text } });
          assert.equal(admin.players.totalCount, found);
        },
      ),
    );
    table(
      `The operator's search among ${PLAYERS} players`,
      ['text', 'players found', 'ms'],
      SEARCHES.map(([text, found], index) => [JSON.stringify(text), found, spread(times[index])]),
    );
  });
