import { type ExecutionResult, GraphQLError, type GraphQLSchema } from 'graphql';
import { Context } from '../../core/context.ts';
import type { Game } from '../../engine/game.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import { checkVariableDepth } from '../limits/json.ts';
import type { Metrics } from '../metrics.ts';
import { mask, maskResult, RequestErrors } from './errors.ts';
import type { Variables } from './executor.ts';
import { guardLists } from './lists.ts';
import type { Operation } from './operation.ts';
import { Operations } from './operations.ts';
import type { Origin } from './origin.ts';
import { type Envelop, throughPlugins } from './plugins.ts';
import { ResultStream } from './stream.ts';
import { Subscriptions } from './subscriptions.ts';

export interface Params {
  query: string;
  operationName?: string | null;
  variables?: Variables | null;
}

export type Answer = ExecutionResult | ResultStream;

/** The one way from any transport to the resolvers: limits, validation, execution, masking and metrics. */
export class Pipeline {
  readonly #game: Game;
  readonly #metrics: Metrics;
  readonly #addresses: AddressLimits;
  readonly #operations: Operations;
  readonly #subscriptions: Subscriptions;
  readonly #envelop: Envelop | undefined;
  #running = 0;

  /** `envelop` is for a server with plugins. */
  constructor(
    schema: GraphQLSchema,
    game: Game,
    metrics: Metrics,
    addresses: AddressLimits,
    envelop?: Envelop,
  ) {
    guardLists(schema);
    this.#envelop = envelop;
    this.#game = game;
    this.#metrics = metrics;
    this.#addresses = addresses;
    this.#operations = new Operations(schema);
    this.#subscriptions = new Subscriptions(schema, game, metrics, addresses);
  }

  /** Operations that have begun and not yet answered. */
  get running(): number {
    return this.#running;
  }

  /** Never rejects. A result without `data` means that nothing ran. */
  async run(params: Params, origin: Origin): Promise<Answer> {
    const { caller, requestId } = origin;
    const { log } = this.#game;
    const started = performance.now();
    let operation: Operation | undefined;
    let answer: Answer;
    this.#running++;
    try {
      this.#addresses.countRequest(caller.address);
      const context = new Context(this.#game, caller);
      const plugins =
        this.#envelop && throughPlugins(this.#envelop, context, { params, ...origin.yogaContext });
      operation = this.#operations.find(params.query, params.operationName, plugins);
      const variables = this.#admit(operation, params, origin);
      if (operation.definition.operation === 'subscription') {
        answer = await this.#subscriptions.open(operation, variables, origin, context, plugins);
      } else {
        const result = await (plugins
          ? plugins.run(operation, variables)
          : operation.execute(undefined, context, variables));
        answer = maskResult(result as ExecutionResult, requestId, log);
      }
    } catch (error) {
      answer = { errors: error instanceof RequestErrors ? error.errors : [mask(error, requestId, log)] };
    }
    this.#running--;
    this.#report(origin, operation?.field ?? 'none', answer, performance.now() - started);
    return answer;
  }

  #admit({ definition, admit }: Operation, params: Params, origin: Origin): Variables {
    if (origin.safe && definition.operation === 'mutation') {
      const error = new GraphQLError('Can only perform a mutation operation from a POST request.');
      throw new RequestErrors('BAD_REQUEST', [error], params.query);
    }
    const variables = params.variables ?? {};
    checkVariableDepth(variables);
    admit(variables);
    return variables;
  }

  #report({ requestId, transport }: Origin, field: string, answer: Answer, ms: number): void {
    const error = answer instanceof ResultStream ? undefined : answer.errors?.[0];
    const outcome = error ? String(error.extensions.code ?? 'ERROR') : 'ok';
    this.#metrics.operations.inc({ transport, field, outcome });
    this.#metrics.latency.observe({ field }, ms / 1000);
    this.#game.log.debug({ requestId, transport, field, outcome, ms }, 'operation');
  }
}
