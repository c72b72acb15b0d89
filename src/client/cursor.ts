import {
  Draft,
  type Payload,
  perDocument,
  type TypedDocument,
  type Variables,
  valueIn,
} from './documents.ts';

/** The subscriptions that follow a log: the argument to resume by, and the field that numbers an event. */
const logs = new Map([
  ['playerEvents', { argument: 'after', type: 'SafeInt', field: 'sequence' }],
  ['battleTurns', { argument: 'afterTurn', type: 'Int! = 0', field: 'number' }],
]);

const POSITION = 'tallgrassPosition';

const planOf = perDocument((text) => {
  const draft = Draft.of(text);
  const [root] = draft?.type === 'subscription' ? draft.roots : [];
  const name = root?.[1][0].name.value;
  const log = logs.get(name ?? '');
  if (!draft || !root || !log) return { query: text, name, isSubscription: !draft || root !== undefined };
  const [key, fields] = root;
  const start = draft.argument(fields[0], log.argument);
  if (!start.variable) draft.bind(fields, log.argument, POSITION, log.type);
  // Under an alias, so that it does not matter what the document selects, or under which names.
  for (const field of fields) draft.select(field, `${POSITION}: ${log.field}`);
  return { query: String(draft), name, isSubscription: true, log: { key, start } };
});

/** A subscription's place in its log. One that follows no log has none, and starts afresh each time. */
export class Cursor {
  /** It follows the events of whoever the token names. */
  readonly isPrivate: boolean;
  /** The number of the last event seen. Undefined stands for the argument's default. */
  position: unknown;
  readonly #plan: ReturnType<typeof planOf>;
  readonly #variables: Variables;

  constructor(document: TypedDocument<unknown, never>, variables: Variables) {
    this.#plan = planOf(document);
    const { name, log, isSubscription } = this.#plan;
    if (!isSubscription) throw new TypeError('This document is not a subscription. Pass it to request().');
    this.#variables = { ...variables };
    this.isPrivate = name === 'playerEvents';
    const start = (log && valueIn(log.start, variables)) ?? undefined;
    this.position = typeof start === 'string' ? Number(start) : start;
  }

  payload(): Payload {
    const { query, log } = this.#plan;
    const position = log && { [log.start.variable ?? POSITION]: this.position };
    return { query, variables: { ...this.#variables, ...position } };
  }

  /** Moves past a result, and takes out of it what the client added. */
  advance(data: unknown): void {
    const event = this.#plan.log && (data as Record<string, Variables>)[this.#plan.log.key];
    if (!event) return;
    this.position = event[POSITION];
    delete event[POSITION];
  }
}
