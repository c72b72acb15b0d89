import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  valueFromASTUntyped,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../core/context.ts';
import { interpreting } from './lists.ts';

export type Variables = Record<string, unknown>;
/** `revision` counts the times that plugins have changed a resolver. Compiled code keeps those that it found. */
export type Executor = (
  root: unknown,
  context: Context,
  variables: Variables,
  revision?: number,
) => ExecutionResult | Promise<ExecutionResult>;

/** Compiling costs as much as many runs, so only an operation that comes back is compiled. */
const RUNS_BEFORE_COMPILING = 2;

/** graphql-js reports one error for each place that became null; graphql-jit reports them all. */
function oneErrorPerNull(errors: readonly GraphQLError[], data: unknown): GraphQLError[] {
  const byPlace = new Map<string, GraphQLError>();
  for (const error of errors) {
    let value = data;
    let place = '';
    for (const key of error.path ?? []) {
      if (value === null || value === undefined) break;
      value = (value as Variables)[key];
      place += `.${key}`;
    }
    if (!byPlace.has(place)) byPlace.set(place, error);
  }
  return [...byPlace.values()];
}

/** graphql-jit's errors lack their nodes, and an original error when a result does not fit the schema. */
function withCauses(errors: GraphQLError[], document: DocumentNode): GraphQLError[] {
  const fields = new Map<string, FieldNode>();
  visit(document, {
    Field: (node) => void fields.set(`${node.loc?.startToken.line}:${node.loc?.startToken.column}`, node),
  });
  return errors.map(({ message, locations = [], path, originalError }) => {
    const nodes = locations.flatMap(({ line, column }) => fields.get(`${line}:${column}`) ?? []);
    const cause = originalError instanceof Error ? originalError : new Error(message);
    return new GraphQLError(message, { nodes, path, originalError: cause });
  });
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
  const asGraphqlJs = (result: ExecutionResult): ExecutionResult =>
    result.errors
      ? { ...result, errors: withCauses(oneErrorPerNull(result.errors, result.data), document) }
      : result;
  let runs = 0;
  let compiled: CompiledQuery | undefined;
  let knownRevision = 0;
  return (rootValue, contextValue, variableValues, revision = 0) => {
    if (revision !== knownRevision) [knownRevision, runs, compiled] = [revision, 0, undefined];
    if (compilable && runs++ === RUNS_BEFORE_COMPILING) {
      const result = compileQuery(schema, document, operationName);
      if (isCompiledQuery(result)) compiled = result;
    }
    const variables = hasDefaults ? { ...defaults, ...variableValues } : variableValues;
    const result = compiled?.query(rootValue, contextValue, variables);
    if (result instanceof Promise) return result.then(asGraphqlJs);
    // No `data` means that graphql-jit refused variables that graphql-js took, as it does with a non-null
    // input field that is left to its default. Nothing has run yet.
    if (result && 'data' in result) return asGraphqlJs(result);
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
