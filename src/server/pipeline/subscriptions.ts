import { createSourceEventStream, type ExecutionResult, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game.ts';
import { credentialOf } from '../../features/players/access.ts';
import { confirmSession, SessionWatches } from '../../features/players/session-watch.ts';
import type { Credential } from '../../features/players/sessions.ts';
import { type Caller, Context } from '../../graphql/context.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { randomId } from '../../kernel/ids.ts';
import type { Pull } from '../../realtime/pull.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import { limits, overLimit } from '../limits/limits.ts';
import type { Metrics } from '../metrics.ts';
import { mask, maskResult } from './errors.ts';
import type { Variables } from './executor.ts';
import type { Operation } from './operation.ts';
import type { Origin } from './origin.ts';
import { type Render, renderOnce } from './render.ts';
import { ResultStream } from './stream.ts';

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
  ): Promise<ResultStream | ExecutionResult> {
    if (bytes > limits.subscriptionBytes) {
      throw overLimit(
        'subscriptionBytes',
        (max) => `A request for a subscription may have at most ${max} bytes.`,
      );
    }
    const { log } = this.#game;
    const [events, credential] = await Promise.all([
      createSourceEventStream({
        schema: this.#schema,
        document: operation.document,
        operationName: operation.definition.name?.value,
        variableValues: variables,
        contextValue: new Context(this.#game, caller),
      }),
      this.#credential(operation, caller),
    ]);
    if (!(Symbol.asyncIterator in events))
      return { errors: events.errors?.map((error) => mask(error, requestId, log)) };
    // Every subscription field gives a Pull.
    return new ResultStream(events as Pull<object>, {
      render: operation.shared
        ? this.#sharedRender(operation, variables)
        : this.#render(operation, variables, caller),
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

  #render(operation: Operation, variables: Variables, caller: Caller): Render {
    const toJson = (result: ExecutionResult): string =>
      JSON.stringify(result.errors ? maskResult(result, randomId(), this.#game.log) : result);
    return (event) => {
      const result = operation.execute(event, new Context(this.#game, caller), variables);
      return result instanceof Promise ? result.then(toJson) : toJson(result);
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
