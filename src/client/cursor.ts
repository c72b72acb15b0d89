import { perCatalogue } from './catalogue.ts';
import { Draft, type Payload, type TypedDocument, type Variables, valueIn } from './documents.ts';
import type { Operations } from './operations.ts';

const POSITION = 'tallgrassPosition';

const planOf = perCatalogue((text, { subscriptions }) => {
  const draft = Draft.of(text);
  const [root] = draft?.type === 'subscription' ? draft.roots : [];
  const { resume, isPublic } = subscriptions.find(({ name }) => name === root?.[1][0].name.value) ?? {};
  if (!draft || !root || !resume)
    return { query: text, isSubscription: !draft || root !== undefined, isKnown: resume === null };
  const [key, fields] = root;
  const start = draft.argument(fields[0], resume.argument);
  if (!start.variable) draft.bind(fields, resume.argument, POSITION, resume.argumentType);
  // Under an alias, so that it does not matter what the document selects, or under which names.
  for (const field of fields) draft.select(field, `${POSITION}: ${resume.field}`);
  const number = draft.argument(fields[0], resume.numberArgument ?? '');
  return { query: String(draft), isSubscription: true, log: { key, start, number, isPublic, resume } };
});

/** A subscription's place in its log. One that follows no log has none, and starts afresh each time. */
export class Cursor {
  readonly hasLog: boolean;
  /** Whether the operations that it was made with have its root field. */
  readonly isKnown: boolean;
  /** Its log may depend on whom the token names. */
  readonly isPrivate: boolean;
  /** A query for the newest place, if having no position means "from now". */
  readonly newest: string | undefined;
  /** The cursor or number of the last event seen. Undefined stands for the argument's default. */
  position: unknown;
  readonly #plan: ReturnType<typeof planOf>;
  readonly #variables: Variables;

  constructor(document: TypedDocument<unknown, never>, variables: Variables, operations: Operations) {
    this.#plan = planOf(document, operations);
    const { log, isSubscription } = this.#plan;
    if (!isSubscription) throw new TypeError('This document is not a subscription. Pass it to request().');
    this.#variables = variables;
    this.isPrivate = log !== undefined && !log.isPublic;
    this.hasLog = log !== undefined;
    this.isKnown = this.hasLog || this.#plan.isKnown === true;
    const hasNumber = log && (valueIn(log.number, variables) ?? undefined) !== undefined;
    this.newest = (!hasNumber && log?.resume.newest) || undefined;
    const start = (log && valueIn(log.start, variables)) ?? undefined;
    this.position =
      typeof start === 'string' && !/^(String|ID)\b/.test(log?.resume.argumentType ?? '')
        ? Number(start)
        : start;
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
