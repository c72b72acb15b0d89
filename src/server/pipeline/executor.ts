import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  type GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  valueFromASTUntyped,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../core/context.ts';
import { interpreting } from './lists.ts';

export type Variables = Record<string, unknown>;
export type Executor = (
  root: unknown,
  context: Context,
  variables: Variables,
) => ExecutionResult | Promise<ExecutionResult>;

/** Compiling costs as much as many runs, so only an operation that comes back is compiled. */
const RUNS_BEFORE_COMPILING = 2;

/** graphql-js reports one error for each place that became null; graphql-jit reports them all. */
function oneErrorPerNull(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  const byPlace = new Map<string, GraphQLError>();
  for (const error of result.errors) {
    let value: unknown = result.data;
    let place = '';
    for (const key of error.path ?? []) {
      if (value === null || value === undefined) break;
      value = (value as Variables)[key];
      place += `.${key}`;
    }
    if (!byPlace.has(place)) byPlace.set(place, error);
  }
  return { ...result, errors: [...byPlace.values()] };
}

/** Runs one operation of a valid document, with graphql-js at first and compiled by graphql-jit once it is hot. */
export function createExecutor(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  compilable: boolean,
): Executor {
  const operationName = operation.name?.value;
  // graphql-jit takes a non-null variable that is left to its default for a missing one.
  const defaults: Variables = {};
  for (const { variable, defaultValue } of operation.variableDefinitions ?? []) {
    if (defaultValue) defaults[variable.name.value] = valueFromASTUntyped(defaultValue);
  }
  const hasDefaults = Object.keys(defaults).length > 0;
  let runs = 0;
  let compiled: CompiledQuery | undefined;
  return (rootValue, contextValue, variableValues) => {
    if (compilable && runs++ === RUNS_BEFORE_COMPILING) {
      const result = compileQuery(schema, document, operationName);
      if (isCompiledQuery(result)) compiled = result;
    }
    const variables = hasDefaults ? { ...defaults, ...variableValues } : variableValues;
    const result = compiled?.query(rootValue, contextValue, variables);
    if (result instanceof Promise) return result.then(oneErrorPerNull);
    // No `data` means that graphql-jit refused variables that graphql-js took, as it does with a non-null
    // input field that is left to its default. Nothing has run yet.
    if (result && 'data' in result) return oneErrorPerNull(result);
    return execute({
      schema,
      document,
      operationName,
      rootValue,
      contextValue: interpreting(contextValue),
      variableValues,
    });
  };
}
