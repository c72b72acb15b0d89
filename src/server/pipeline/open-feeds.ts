import { type Engine, engineOf } from '../../engine/engine.ts';
import type { Game } from '../../engine/game.ts';
import type { ResumePoint } from '../../realtime/feeds.ts';
import type { Meter } from '../limits/meters.ts';

/** The feeds that one subscription has opened. */
export interface OpenFeeds {
  /** The game as its `subscribe` gets it. */
  game: Game;
  /** The cursor up to which it has read its first feed. */
  position(): string | undefined;
  /** A generator that is waiting for a feed cannot be ended otherwise: its `return` queues behind that wait. */
  endFeeds(): void;
}

function paced(game: Engine, meter: Meter | undefined): Engine {
  const pace: Engine['pace'] = (ms) => meter?.run(() => Promise.resolve(), ms);
  return Object.assign(Object.create(game), { pace });
}

/** With `from`, the first feed begins there, whatever the subscription's arguments say. */
export function trackOpenFeeds(game: Game, from: ResumePoint | undefined, meter?: Meter): OpenFeeds {
  let opened: AsyncIterable<unknown>[] | undefined = [];
  let isFirst = true;
  let position: (() => string) | undefined;
  const end = (feed: AsyncIterable<unknown>): void => void feed[Symbol.asyncIterator]().return?.();
  const hold = <Feed extends AsyncIterable<unknown>>(feed: Feed): Feed => {
    if (opened) opened.push(feed);
    else end(feed);
    return feed;
  };
  const openFeed: Engine['openFeed'] = async (open) => {
    const leads = isFirst;
    isFirst = false;
    const feed = await open(paced(engineOf(game), meter), leads ? from : undefined);
    if (leads) position = feed.cursor;
    return hold(feed);
  };
  const feeds: Game['feeds'] = {
    follow: (aggregate, log, after) =>
      openFeed((engine, start) => engine.feeds.follow(aggregate, log, start ?? after)),
    read: (...range) => game.feeds.read(...range),
    guard: (events, pass) => hold(game.feeds.guard(events, pass)),
  };
  const liveLists: Game['liveLists'] = { watch: (...list) => hold(game.liveLists.watch(...list)) };
  return {
    game: Object.assign(Object.create(game), { feeds, liveLists, openFeed }),
    position: () => position?.(),
    endFeeds() {
      opened?.forEach(end);
      opened = undefined;
    },
  };
}
