import {
  coerceInputValue,
  type DocumentNode,
  GraphQLError,
  type GraphQLInputType,
  type GraphQLSchema,
  getVariableValues,
  isNonNullType,
  type OperationDefinitionNode,
  TypeInfo,
  typeFromAST,
  ValidationContext,
  valueFromAST,
} from 'graphql';
import { RequestErrors } from './errors.ts';
import type { Variables } from './executor.ts';

/**
 * Coerces an operation's variables or throws RequestErrors. graphql-jit would coerce them too, but it drops
 * a scalar's message.
 */
export function variablesCheck(
  schema: GraphQLSchema,
  document: DocumentNode,
  definition: OperationDefinitionNode,
  query: string,
): (variables: Variables) => Variables {
  const definitions = definition.variableDefinitions ?? [];
  const declared = definitions.map((node) => {
    const type = typeFromAST(schema, node.type) as GraphQLInputType;
    return { name: node.variable.name.value, type, fallback: valueFromAST(node.defaultValue, type) };
  });
  // A default lets a nullable variable stand where null cannot. The executors disagree on what a null does then.
  const needed = new ValidationContext(schema, document, new TypeInfo(schema), () => {})
    .getRecursiveVariableUsages(definition)
    .flatMap(({ node, type }) => (isNonNullType(type) ? node : []));

  /** As `getVariableValues`, which looks every type up again and so is only asked to word the errors. */
  function coerce(variables: Variables): Variables {
    const coerced: Variables = Object.create(null);
    try {
      for (const { name, type, fallback } of declared) {
        if (Object.hasOwn(variables, name)) coerced[name] = coerceInputValue(variables[name], type);
        else if (fallback !== undefined) coerced[name] = fallback;
        else if (isNonNullType(type)) throw new TypeError(`$${name} is missing.`);
      }
      return coerced;
    } catch {
      const { errors = [] } = getVariableValues(schema, definitions, variables, { maxErrors: 20 });
      throw new RequestErrors('BAD_USER_INPUT', errors, query);
    }
  }

  return (variables) => {
    const coerced = coerce(variables);
    const nodes = needed.find(({ name }) => coerced[name.value] === null);
    if (!nodes) return coerced;
    const message = `Variable "$${nodes.name.value}" must not be null here. Leave it out to get the default.`;
    throw new RequestErrors('BAD_USER_INPUT', [new GraphQLError(message, { nodes })], query);
  };
}
