import { createSourceEventStream, type ExecutionArgs, type ExecutionResult, execute } from 'graphql';
import { mapAsyncIterator, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import type { Context } from '../../core/context.ts';
import type { Variables } from './executor.ts';
import { interpreting } from './lists.ts';
import type { Operation } from './operation.ts';
import type { Reader } from './operations.ts';

export type Envelop = YogaServerInstance<object, object>['getEnveloped'];

/** One operation's way through the plugins' hooks. */
export interface Enveloped extends Reader {
  run(operation: Operation, variables: Variables): Promise<ExecutionResult | AsyncIterable<ExecutionResult>>;
}

/** As graphql-js's, but no event is shown with what the context remembers from an earlier one. */
async function subscribe(args: ExecutionArgs): Promise<ExecutionResult | AsyncIterable<ExecutionResult>> {
  const events = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in events)) return events;
  return mapAsyncIterator(events, (rootValue) => {
    (args.contextValue as Context).forget();
    return execute({ ...args, rootValue });
  });
}

/** Goes before the user's plugins, which can wrap or replace what it sets. */
export const useOwnExecution: Plugin = {
  onExecute: ({ setExecuteFn }) => setExecuteFn(execute),
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribe),
};

/** `known` is what the transport knows: Yoga's `request` and `params`. */
export function throughPlugins(envelop: Envelop, context: Context, known: object): Enveloped {
  const hooks = envelop(Object.assign(context, known));
  const { schema, parse, validate } = hooks;
  return {
    schema,
    parse,
    validate,
    async run({ document, definition }, variableValues) {
      const contextValue = interpreting((await hooks.contextFactory()) as object);
      const args = { schema, document, operationName: definition.name?.value, variableValues, contextValue };
      return definition.operation === 'subscription' ? hooks.subscribe(args) : hooks.execute(args);
    },
  };
}
