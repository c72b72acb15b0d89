import type { Game } from '../../engine/game.ts';

/**
 * The game as one subscription's `subscribe` gets it, with a function that ends every feed that was opened through
 * it. A generator that is waiting for a feed cannot be ended otherwise: its `return` queues behind that wait.
 */
export function scoped(game: Game): { game: Game; endFeeds(): void } {
  let opened: AsyncIterable<unknown>[] | undefined = [];
  const end = (feed: AsyncIterable<unknown>): void => void feed[Symbol.asyncIterator]().return?.();
  const hold = <T>(feed: AsyncIterable<T>): AsyncIterable<T> => {
    if (opened) opened.push(feed);
    else end(feed);
    return feed;
  };
  const feeds: Game['feeds'] = {
    follow: async (...place) => hold(await game.feeds.follow(...place)),
    read: (...range) => game.feeds.read(...range),
  };
  const liveLists: Game['liveLists'] = { watch: (...list) => hold(game.liveLists.watch(...list)) };
  return {
    game: Object.assign(Object.create(game), { feeds, liveLists }),
    endFeeds() {
      opened?.forEach(end);
      opened = undefined;
    },
  };
}
