import { createSourceEventStream, type ExecutionArgs, type ExecutionResult, execute } from 'graphql';
import { mapAsyncIterator, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import type { Context } from '../../core/context.ts';
import type { Meter } from '../limits/meters.ts';
import type { Variables } from './executor.ts';
import { interpreting, notInterpreting } from './lists.ts';
import type { Operation } from './operation.ts';
import type { Reader } from './operation-cache.ts';
import { revisionOf } from './revisions.ts';

/** What Yoga has for one operation, on a server with plugins. */
export interface Plugins {
  envelop: YogaServerInstance<object, object>['getEnveloped'];
  /** Plugins know an operation by this very object, from their first hook to their last. */
  context: object;
}

/** Where a result's event is in its feed. It travels with the result, since a plugin may read ahead. */
export const POSITION: unique symbol = Symbol('position');

export type Results = AsyncIterable<ExecutionResult & { [POSITION]?: string }>;

/** One operation's way through the plugins' hooks. */
export interface Enveloped extends Reader {
  context: Context;
  run(
    operation: Operation,
    variables: Variables,
    meter: Meter,
    position?: () => string | undefined,
  ): Promise<ExecutionResult | Results>;
}

const PLAN = Symbol('plan');

interface Planned extends Context {
  [PLAN]?: { operation: Operation; meter: Meter; position?: () => string | undefined };
}

/** By the operation's own executor, which compiles it, unless a plugin has changed what is to run. */
function executeNow(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const { schema, document, operationName, rootValue, variableValues } = args;
  const context = args.contextValue as Planned;
  const operation = context[PLAN]?.operation;
  const isAsPlanned =
    operation?.schema === schema &&
    operation.document === document &&
    operation.definition.name?.value === operationName &&
    !args.fieldResolver &&
    !args.typeResolver;
  if (!isAsPlanned) return execute({ ...args, contextValue: interpreting(context) }) as ExecutionResult;
  return operation.execute(rootValue, notInterpreting(context), variableValues ?? {}, revisionOf(schema));
}

/** A plugin that waits has left the stretch in which its hooks were timed. */
function executePlanned(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const meter = (args.contextValue as Planned)[PLAN]?.meter;
  return meter ? meter.run(() => executeNow(args)) : executeNow(args);
}

/** As graphql-js's, but no event is shown with what the context remembers from an earlier one. */
async function subscribePlanned(args: ExecutionArgs): Promise<ExecutionResult | Results> {
  const context = args.contextValue as Planned;
  const events = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in events)) return events;
  return mapAsyncIterator(events, async (rootValue) => {
    const position = context[PLAN]?.position?.();
    context.forget();
    return { ...(await executePlanned({ ...args, rootValue })), [POSITION]: position };
  });
}

/** Goes before the user's plugins, which can wrap or replace what it sets. */
export const useOwnExecution: Plugin = {
  onExecute: ({ setExecuteFn }) => setExecuteFn(executePlanned),
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribePlanned),
};

/** Gives the plugins' context all that `own` has, so that it can be the resolvers' too. */
export function throughPlugins(plugins: Plugins, own: Context): Enveloped {
  const context: Planned = Object.assign(plugins.context as Context, {
    game: own.game,
    caller: own.caller,
    once: own.once.bind(own),
    forget: own.forget.bind(own),
  });
  const hooks = plugins.envelop(context);
  const { schema, parse, validate } = hooks;
  return {
    schema,
    parse,
    validate,
    context,
    async run(operation, variableValues, meter, position) {
      const { document, definition } = operation;
      context[PLAN] = { operation, meter, position };
      // A plugin may bring an executor of its own.
      const contextValue = interpreting((await hooks.contextFactory()) as object);
      const args = { schema, document, operationName: definition.name?.value, variableValues, contextValue };
      if (definition.operation === 'subscription') return hooks.subscribe(args);
      return meter.run(() => hooks.execute(args));
    },
  };
}
