import { createSourceEventStream, type ExecutionResult, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { type Caller, Context } from '../../core/context.ts';
import { credentialOf } from '../../core/players/access.ts';
import { confirmSession, SessionWatches } from '../../core/players/session-watch.ts';
import type { Credential } from '../../core/players/sessions.ts';
import type { Game } from '../../engine/game.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import { isPolled, type Polled } from '../../realtime/polled.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import { limits, overLimit } from '../limits/limits.ts';
import type { Metrics } from '../metrics.ts';
import { mask, maskResult } from './errors.ts';
import type { Variables } from './executor.ts';
import { fromIterator, type Yielded } from './iterated.ts';
import type { Operation } from './operation.ts';
import type { Origin } from './origin.ts';
import type { Enveloped } from './plugins.ts';
import { type Render, renderOnce } from './render.ts';
import { scoped } from './scope.ts';
import { ResultStream, type StreamHooks } from './stream.ts';

const NOBODY: Caller = { authorization: undefined, address: 'unknown' };

/** Starts subscriptions, and lets those that ask the same of a public feed share each event's result. */
export class Subscriptions {
  readonly #schema: GraphQLSchema;
  readonly #game: Game;
  readonly #metrics: Metrics;
  readonly #addresses: AddressLimits;
  readonly #sessions: SessionWatches;
  readonly #renders = new WeakMap<Operation, LRUCache<string, Render>>();

  constructor(schema: GraphQLSchema, game: Game, metrics: Metrics, addresses: AddressLimits) {
    this.#addresses = addresses;
    this.#schema = schema;
    this.#game = game;
    this.#metrics = metrics;
    this.#sessions = new SessionWatches(game);
  }

  async open(
    operation: Operation,
    variables: Variables,
    { caller, requestId, bytes }: Origin,
    context: Context,
    plugins: Enveloped | undefined,
  ): Promise<ResultStream | ExecutionResult> {
    if (bytes > limits.subscriptionBytes) {
      throw overLimit(
        'subscriptionBytes',
        (max) => `A request for a subscription may have at most ${max} bytes.`,
      );
    }
    const { log } = this.#game;
    // First, so that no source is left open if this fails.
    const credential = await this.#credential(operation, caller);
    const { game, endFeeds } = scoped(this.#game);
    Object.assign(context, { game });
    const events = await (plugins?.run(operation, variables) ??
      createSourceEventStream({
        schema: this.#schema,
        document: operation.document,
        operationName: operation.definition.name?.value,
        variableValues: variables,
        contextValue: context,
      }));
    if (!(Symbol.asyncIterator in events)) {
      return { ...events, errors: events.errors?.map((error) => mask(error, requestId, log)) };
    }
    const { source, render, release } = this.#sourceOf(
      events,
      operation,
      variables,
      caller,
      plugins !== undefined,
      endFeeds,
    );
    return new ResultStream(source, {
      render,
      release,
      mask: (error) => mask(error, requestId, log),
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
  async #credential(operation: Operation, caller: Caller): Promise<Credential | undefined> {
    if (!caller.authorization) return undefined;
    try {
      const credential = credentialOf(caller);
      if (operation.shared) await confirmSession(this.#game, credential);
      return credential;
    } catch (error) {
      if (isUnavailable(error)) throw error;
      return undefined;
    }
  }

  /** `isExecuted`: plugins have had each event executed, and `events` gives the results. */
  #sourceOf(
    events: AsyncIterable<unknown>,
    operation: Operation,
    variables: Variables,
    caller: Caller,
    isExecuted: boolean,
    endFeeds: () => void,
  ): Pick<StreamHooks, 'render' | 'release'> & { source: Polled<object> } {
    if (isPolled(events)) {
      const render = operation.shared
        ? this.#sharedRender(operation, variables)
        : this.#render(operation, variables, caller);
      return { source: events as Polled<object>, render };
    }
    const iterator = events[Symbol.asyncIterator]();
    const render = isExecuted
      ? (result: object) => this.#toJson(result)
      : this.#render(operation, variables, operation.shared ? NOBODY : caller);
    const release = async (): Promise<unknown> => {
      endFeeds();
      return iterator.return?.();
    };
    return {
      source: fromIterator(iterator),
      render: (yielded) => render((yielded as Yielded).value as object),
      release: () =>
        void release().catch((err) => this.#game.log.error({ err }, 'A subscription failed to end')),
    };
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
    const render = renders.get(key) ?? renderOnce(this.#render(operation, variables, NOBODY));
    renders.set(key, render);
    return render;
  }
}
