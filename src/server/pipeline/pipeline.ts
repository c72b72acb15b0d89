import { type ExecutionResult, GraphQLError, type GraphQLSchema } from 'graphql';
import { Context } from '../../core/context.ts';
import { type Notes, notesOf } from '../../core/operation-notes.ts';
import type { Game } from '../../engine/game.ts';
import { ApiError } from '../../kernel/errors.ts';
import type { AddressLimits } from '../limits/addresses.ts';
import { INCLUDED } from '../limits/bill.ts';
import type { Price } from '../limits/cost.ts';
import { checkVariableDepth } from '../limits/json.ts';
import { EventMeter, OperationMeter } from '../limits/meters.ts';
import type { Metrics } from '../metrics.ts';
import { CostlyOperations, mayBeLarge } from './costly-operations.ts';
import { mask, maskResult, RequestErrors } from './errors.ts';
import type { Variables } from './executor.ts';
import { guardLists } from './lists.ts';
import type { Operation } from './operation.ts';
import { Operations } from './operation-cache.ts';
import type { Origin } from './origin.ts';
import { type Plugins, type Results, throughPlugins } from './plugins.ts';
import { type ReportOrigin, Reports } from './reports.ts';
import { ResultStream } from './stream.ts';
import { Subscriptions } from './subscriptions.ts';

export interface Params {
  query: string;
  operationName?: string | null;
  variables?: Variables | null;
  extensions?: Record<string, unknown> | null;
}

export type Answer = ExecutionResult | ResultStream;

/** The one way from any transport to the resolvers: limits, validation, execution, masking and metrics. */
export class Pipeline {
  readonly #game: Game;
  readonly #costly = new CostlyOperations();
  readonly #operations: Operations;
  readonly #subscriptions: Subscriptions;
  readonly #reports: Reports;
  #running = 0;

  constructor(schema: GraphQLSchema, game: Game, metrics: Metrics, addresses: AddressLimits, slowMs: number) {
    guardLists(schema);
    this.#game = game;
    this.#operations = new Operations(schema);
    this.#subscriptions = new Subscriptions(game, metrics, addresses);
    this.#reports = new Reports(metrics, game.log, slowMs);
  }

  /** Operations that have begun and not yet answered. */
  get running(): number {
    return this.#running;
  }

  /** Never rejects. A result without `data` means that nothing ran. */
  async run(params: Params, origin: Origin, given?: Plugins): Promise<Answer> {
    const { caller, requestId, bill } = origin;
    const { log } = this.#game;
    const started = performance.now();
    let operation: Operation | undefined;
    let notes: Notes = {};
    let answer: Answer;
    let cost = 0;
    const meter = new OperationMeter(bill);
    this.#running++;
    try {
      const own = new Context(this.#game, caller);
      const plugins = given && throughPlugins(given, own);
      const context = plugins?.context ?? own;
      notes = notesOf(context);
      const variables = params.variables ?? {};
      const [found, price] = meter.run(() => {
        operation = this.#operations.find(params.query, params.operationName, plugins);
        return [operation, this.#admit(operation, variables, params, origin)] as const;
      });
      const kind = found.definition.operation;
      const isCostly = price.cost > INCLUDED.cost;
      if (isCostly) await bill?.pay('cost', price.cost);
      cost = price.cost;
      if (kind === 'subscription') {
        // A persisted query is held as if it had been sent.
        const held = { ...origin, bytes: Math.max(origin.bytes, params.query.length) };
        const events = new EventMeter(bill, cost);
        answer = await this.#subscriptions.open(found, variables, held, context, events, plugins);
      } else {
        const execute = (): ExecutionResult | Promise<ExecutionResult | Results> =>
          plugins?.run(found, variables, meter) ??
          meter.run(() => found.execute(undefined, context, variables));
        const result = await (isCostly || mayBeLarge(price)
          ? this.#costly.run(price, kind === 'mutation', origin, notes, execute)
          : execute());
        answer =
          Symbol.asyncIterator in result
            ? await this.#subscriptions.adopt(result, origin)
            : maskResult(result, requestId, log);
      }
    } catch (error) {
      answer = { errors: error instanceof RequestErrors ? error.errors : [mask(error, requestId, log)] };
    }
    this.#running--;
    const ms = performance.now() - started;
    const errors = answer instanceof ResultStream ? undefined : answer.errors;
    if (notes.playerId) bill?.tokenAccepted();
    else if (errors?.[0]?.extensions.code === 'UNAUTHENTICATED') bill?.tokenRefused();
    bill?.settle(cost, meter.busyMs);
    this.#reports.add(origin, {
      operationName: operation ? operation.definition.name?.value : params.operationName,
      field: operation?.field ?? 'none',
      errors,
      notes,
      ms,
    });
    return answer;
  }

  /** For an operation that never came here: a plugin refused or answered it, or its persisted query is unknown. */
  report(operationName: unknown, origin: Origin, { errors }: ExecutionResult, ms: number): void {
    this.#reports.add(origin, { operationName, field: 'none', errors, notes: {}, ms });
  }

  /** For a request or a connection that a transport turned away. */
  reportRefusal(origin: ReportOrigin, refusal: ApiError): void {
    this.#reports.addRefusal(origin, refusal);
  }

  #admit({ definition, admit }: Operation, variables: Variables, params: Params, origin: Origin): Price {
    const kind = definition.operation;
    if (origin.safe && kind === 'mutation') {
      const error = new GraphQLError('Can only perform a mutation operation from a POST request.');
      throw new RequestErrors('BAD_REQUEST', [error], params.query);
    }
    if (origin.batch && kind === 'subscription') {
      throw new ApiError('BAD_USER_INPUT', 'A subscription cannot be in a batch. Send it by itself.');
    }
    if (origin.ticket !== undefined && kind !== 'subscription') {
      throw new ApiError('FORBIDDEN', 'A ticket opens subscriptions only. Send a token with a query.');
    }
    checkVariableDepth(variables);
    return admit(variables, origin.batch);
  }
}
