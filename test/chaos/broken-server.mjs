// A config file that breaks a node in the ways that BREAK names, to show that the checker can fail. It reaches in only
// through what features use (`aggregates.run`, `append`, `feeds.follow`) and through the store's `commit`.
import { randomUUID } from 'node:crypto';
import { DAY, refuse } from '../../dist/index.js';

function every(nth) {
  let count = 0;
  return () => count++ % nth === 0;
}

function wrap(object, method, replacement) {
  const original = object[method].bind(object);
  object[method] = (...args) => replacement(original, ...args);
}

function dropWrites({ store }, isDropped) {
  wrap(store, 'commit', (commit, given) =>
    commit({ ...given, writes: given.writes.filter((write) => !isDropped(write)) }),
  );
}

function dropCommits({ store }, isDropped) {
  wrap(store, 'commit', async (commit, given) =>
    isDropped(given) ? { status: 'committed' } : commit(given),
  );
}

/** Follows each event of a type with a copy, changed by `changes`. */
function echo({ aggregates }, type, changes) {
  wrap(aggregates, 'run', (run, aggregate, change) => {
    const decide = (tx) => {
      wrap(tx, 'append', (append, log, ...rest) => {
        const event = append(log, ...rest);
        if (event.type === type) append(log, (sequence) => ({ ...event, ...changes, sequence }));
        return event;
      });
      return change.decide(tx);
    };
    return run(aggregate, { ...change, decide });
  });
}

export const breakages = {
  /** Every receipt is filed where no retry will look. */
  receipts({ store }) {
    wrap(store, 'commit', (commit, given) =>
      commit({ ...given, receipt: { ...given.receipt, key: randomUUID() } }),
    );
  },
  /** A new character comes with news of a rest that nobody took. */
  causes: (game) => echo(game, 'CharacterCreated', { type: 'CharacterRested' }),
  /** Every encounter is told twice. */
  events: (game) => echo(game, 'PokemonEncountered', {}),
  /** A duel that is open says that it is not. */
  refusals({ store }) {
    const isDue = every(3);
    wrap(store, 'commit', async (commit, given) => {
      const isCommand = given.aggregate.startsWith('duel:') && given.receipt.ttlMs === DAY;
      if (isCommand && isDue()) throw refuse.staleTurn('Too late.');
      return commit(given);
    });
  },
  /** A board never rises above a player's first points. */
  boards: (game) => dropWrites(game, ({ index, score }) => index === 'board/POINTS_EARNED' && score < -10),
  /** A username is never claimed. */
  usernames: (game) => dropCommits(game, ({ aggregate }) => aggregate.startsWith('username:')),
  /** A deletion is acknowledged and forgotten. */
  deletions: (game) =>
    dropCommits(game, ({ writes }) => writes.some(({ name }) => name?.startsWith('purgePlayer'))),
  /** A long history loses a record now and then. */
  imports(game) {
    const isDue = every(500);
    dropWrites(
      game,
      ({ op, collection, value }) =>
        op === 'put' && /^records\//.test(collection) && /1\]$/.test(value) && isDue(),
    );
  },
  /** A blow is now and then never sent. */
  blows(game) {
    const isDue = every(20);
    dropWrites(game, ({ payload }) => payload?.includes('"kind":"raidBlow"') && isDue());
  },
  /** A feed that resumes from a cursor skips an event. */
  resumes({ feeds }) {
    wrap(feeds, 'follow', (follow, aggregate, log, from) => {
      const asAsked = () => follow(aggregate, log, from);
      return typeof from === 'string'
        ? follow(aggregate, log, Number.parseInt(from, 10) + 1).catch(asAsked)
        : asAsked();
    });
  },
};

let isBroken = false;
function breakOnce({ args }) {
  if (!isBroken) for (const name of process.env.BREAK.split(',')) breakages[name](args.contextValue.game);
  isBroken = true;
}

export default { plugins: [{ onExecute: breakOnce }] };
