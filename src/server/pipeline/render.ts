import type { Meter } from '../limits/meters.ts';

/** An event's result as JSON text. */
export type Render = (event: object) => string | Promise<string>;

const MAX_SHAPES_PER_EVENT = 32;

/** Each event's results, by what was asked of it. An entry goes when the feeds let go of its event. */
const rendered = new WeakMap<object, Map<Render, ReturnType<Render>>>();

function renderAndKeep(render: Render, event: object): ReturnType<Render> {
  const results = rendered.get(event) ?? new Map<Render, ReturnType<Render>>();
  // Another subscriber may have come first while this one waited.
  const json = results.get(render) ?? render(event);
  if (results.size < MAX_SHAPES_PER_EVENT) rendered.set(event, results.set(render, json));
  return json;
}

/**
 * Runs `render` once for an event, however many subscribers ask, on the meter of the first. They must all be allowed
 * the same answer.
 */
export function renderOnce(render: Render, meter: Meter): Render {
  const first: Render = (event) => meter.run(() => renderAndKeep(render, event));
  return (event) => rendered.get(event)?.get(render) ?? first(event);
}
