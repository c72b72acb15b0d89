import type { ExecutionResult } from 'graphql';
import { isPolled, type Polled } from '../../realtime/polled.ts';
import { fromIterator, type Yielded } from './iterated.ts';
import type { OpenFeeds } from './open-feeds.ts';
import { POSITION, type Results } from './plugins.ts';
import type { Render } from './render.ts';

/** Where a stream's results come from. */
export interface Source {
  events: Polled<object>;
  render: Render;
  /** Of the event that was last rendered. */
  position(): string | undefined;
  /** Lets go of what it holds from the start. */
  end?(): Promise<unknown>;
  /** With plugins: the results, which Yoga's last hooks may yet replace. */
  forPlugins?: { results: Results };
}

/** What a subscription's `subscribe` gave. */
export function fromEvents(events: AsyncIterable<unknown>, scope: OpenFeeds, render: Render): Source {
  const { position } = scope;
  if (isPolled(events)) return { events: events as Polled<object>, render, position };
  const iterator = events[Symbol.asyncIterator]();
  return {
    events: fromIterator(iterator),
    render: (yielded) => render((yielded as Yielded).value as object),
    position,
    async end() {
      scope.endFeeds();
      return iterator.return?.();
    },
  };
}

/** Events that have been executed already, through plugins. */
export function fromResults(
  results: Results,
  scope: OpenFeeds,
  toJson: (result: ExecutionResult) => string,
): Source {
  const forPlugins = { results };
  let position = scope.position();
  let isMarked = false;
  let iterator: AsyncIterator<unknown> | undefined;
  const begun = (): AsyncIterator<unknown> => (iterator ??= forPlugins.results[Symbol.asyncIterator]());
  return {
    forPlugins,
    events: fromIterator({ next: () => begun().next() }),
    render(yielded) {
      const result = (yielded as Yielded).value as ExecutionResult & { [POSITION]?: string };
      // A plugin that builds results anew drops the mark. The feed's own place is right unless it reads ahead too.
      isMarked ||= POSITION in result;
      position = isMarked ? (result[POSITION] ?? position) : scope.position();
      return toJson(result);
    },
    position: () => position,
    async end() {
      scope.endFeeds();
      return begun().return?.();
    },
  };
}
