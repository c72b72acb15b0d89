/** An event's result as JSON text. */
export type Render = (event: object) => string | Promise<string>;

const MAX_SHAPES_PER_EVENT = 32;

/** Each event's results, by what was asked of it. An entry goes when the feeds let go of its event. */
const rendered = new WeakMap<object, Map<Render, ReturnType<Render>>>();

/** Runs `render` once for an event, however many subscribers ask. They must all be allowed the same answer. */
export function renderOnce(render: Render): Render {
  return (event) => {
    let results = rendered.get(event);
    let json = results?.get(render);
    if (json !== undefined) return json;
    if (!results) {
      results = new Map();
      rendered.set(event, results);
    }
    json = render(event);
    if (results.size < MAX_SHAPES_PER_EVENT) results.set(render, json);
    return json;
  };
}
