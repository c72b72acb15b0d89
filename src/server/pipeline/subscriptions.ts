import { createSourceEventStream, type ExecutionResult } from 'graphql';
import { isAsyncIterable } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { type Caller, Context } from '../../core/context.ts';
import { credentialOf, hasCredential } from '../../core/players/access.ts';
import { confirmSession, SessionWatches } from '../../core/players/session-watch.ts';
import type { Credential } from '../../core/players/sessions.ts';
import { redeemTicket } from '../../core/players/tickets.ts';
import type { Game } from '../../engine/game.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { isPolled } from '../../realtime/polled.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import { limits, overLimit } from '../limits/limits.ts';
import type { Meter } from '../limits/meters.ts';
import type { Metrics } from '../metrics.ts';
import { readBookmark, writeBookmark } from './bookmarks.ts';
import { mask, maskResult } from './errors.ts';
import type { Variables } from './executor.ts';
import { trackOpenFeeds } from './open-feeds.ts';
import type { Operation } from './operation.ts';
import type { Origin } from './origin.ts';
import type { Enveloped, Results } from './plugins.ts';
import { type Render, renderOnce } from './render.ts';
import { fromEvents, fromResults, type Source } from './sources.ts';
import { ResultStream } from './stream.ts';

const NOBODY: Caller = { authorization: undefined, address: 'unknown' };

/** Starts subscriptions, and lets those that ask the same of a public feed share each event's result. */
export class Subscriptions {
  readonly #game: Game;
  readonly #metrics: Metrics;
  readonly #addresses: AddressLimits;
  readonly #sessions: SessionWatches;
  readonly #renders = new WeakMap<Operation, LRUCache<string, Render>>();

  constructor(game: Game, metrics: Metrics, addresses: AddressLimits) {
    this.#addresses = addresses;
    this.#game = game;
    this.#metrics = metrics;
    this.#sessions = new SessionWatches(game);
  }

  async open(
    operation: Operation,
    variables: Variables,
    origin: Origin,
    context: Context,
    meter: Meter,
    plugins: Enveloped | undefined,
  ): Promise<ResultStream | ExecutionResult> {
    const { requestId, ticket, lastEventId } = origin;
    if (origin.bytes > limits.subscriptionBytes) {
      throw overLimit(
        'subscriptionBytes',
        (max) => `A request for a subscription may have at most ${max} bytes.`,
      );
    }
    const isResuming = lastEventId && (operation.resumes || ticket !== undefined);
    const bookmark = isResuming ? readBookmark(lastEventId) : undefined;
    const redeemed =
      ticket === undefined ? undefined : await redeemTicket(this.#game, ticket, bookmark?.proof);
    const caller = redeemed ? { ...origin.caller, credential: redeemed.credential } : origin.caller;
    // First, so that no source is left open if this fails.
    const credential = await this.#credential(caller, operation.shared);
    const scope = trackOpenFeeds(this.#game, operation.resumes ? bookmark?.from : undefined, meter);
    Object.assign(context, { game: scope.game, caller });
    let events: ExecutionResult | AsyncIterable<unknown> | undefined;
    try {
      events = await (plugins?.run(operation, variables, meter, scope.position) ??
        createSourceEventStream({
          schema: operation.schema,
          document: operation.document,
          operationName: operation.definition.name?.value,
          variableValues: variables,
          contextValue: context,
        }));
    } finally {
      // A plugin may have begun to read before it refused.
      if (!isAsyncIterable(events)) scope.endFeeds();
    }
    if (!(Symbol.asyncIterator in events)) {
      return { ...events, errors: events.errors?.map((error) => mask(error, requestId, this.#game.log)) };
    }
    const source = plugins
      ? fromResults(events as Results, scope, (result) => this.#toJson(result))
      : fromEvents(events, scope, this.#renderFor(operation, variables, caller, meter, isPolled(events)));
    return this.#stream(source, origin, credential, () =>
      // A generator opens its feed only when it is first asked.
      writeBookmark({
        from: operation.resumes ? (source.position() ?? bookmark?.from) : undefined,
        proof: redeemed?.proof,
      }),
    );
  }

  /** A plugin may answer a query with a stream, as those for live queries do. */
  async adopt(results: Results, origin: Origin): Promise<ResultStream> {
    const source = fromResults(results, trackOpenFeeds(this.#game, undefined), (result) =>
      this.#toJson(result),
    );
    return this.#stream(source, origin, await this.#credential(origin.caller, false), () =>
      writeBookmark({}),
    );
  }

  #stream(
    source: Source,
    { caller, requestId, bytes }: Origin,
    credential: Credential | undefined,
    bookmark: () => string,
  ): ResultStream {
    return new ResultStream(source, {
      bookmark,
      mask: (error) => mask(error, requestId, this.#game.log),
      started: (fail) => {
        const release = this.#addresses.openSubscription(caller.address, bytes);
        const unwatch = credential && this.#sessions.watch(credential, fail);
        this.#metrics.subscriptions.inc();
        return () => {
          release();
          unwatch?.();
          this.#metrics.subscriptions.dec();
        };
      },
    });
  }

  /** The session that the subscription ends with. A public feed ignores a token that is already no good. */
  async #credential(caller: Caller, isPublic: boolean): Promise<Credential | undefined> {
    if (!hasCredential(caller)) return undefined;
    try {
      const credential = credentialOf(caller);
      if (isPublic) await confirmSession(this.#game, credential);
      return credential;
    } catch (error) {
      if (isUnavailable(error)) throw error;
      return undefined;
    }
  }

  /** Only a feed gives all its subscribers the same object for an event. */
  #renderFor(
    operation: Operation,
    variables: Variables,
    caller: Caller,
    meter: Meter,
    isFeed: boolean,
  ): Render {
    if (operation.shared && isFeed) return renderOnce(this.#sharedRender(operation, variables), meter);
    const render = this.#render(operation, variables, operation.shared ? NOBODY : caller);
    return (event) => meter.run(() => render(event));
  }

  #toJson(result: ExecutionResult): string {
    return JSON.stringify(result.errors ? maskResult(result, randomId(), this.#game.log) : result);
  }

  #render(operation: Operation, variables: Variables, caller: Caller): Render {
    return (event) => {
      const result = operation.execute(event, new Context(this.#game, caller), variables);
      return result instanceof Promise ? result.then((done) => this.#toJson(done)) : this.#toJson(result);
    };
  }

  /** It runs as nobody, so a result that is shared cannot hold anything private. */
  #sharedRender(operation: Operation, variables: Variables): Render {
    const renders =
      this.#renders.get(operation) ??
      new LRUCache({ max: 16, maxSize: 4096, sizeCalculation: (_, key) => key.length });
    this.#renders.set(operation, renders);
    // Through JSON of an object, so that a variable left out differs from one that is null.
    const key = JSON.stringify(
      Object.fromEntries(operation.shapingVariables.map((name) => [name, variables[name]])),
    );
    const render = renders.get(key) ?? this.#render(operation, variables, NOBODY);
    renders.set(key, render);
    return render;
  }
}
