import {
  defaultFieldResolver,
  type GraphQLOutputType,
  type GraphQLSchema,
  getNullableType,
  isLeafType,
  isListType,
  isObjectType,
} from 'graphql';

// When one item of a list fails at once, graphql-js abandons the promises of the items before it. One of those may
// yet reject, unheard, which would end the process that the server runs in. No item fails at once if each is a
// promise. graphql-jit has no such fault, and is spared the cost.

const interpreted = new WeakSet<object>();

/** Call it with the context of an operation that graphql-js is about to execute. */
export function interpreting<Context extends object>(context: Context): Context {
  interpreted.add(context);
  return context;
}

/** Takes `interpreting` back, for an operation that turns out to be ours to execute. */
export function notInterpreting<Context extends object>(context: Context): Context {
  interpreted.delete(context);
  return context;
}

/** It goes by the type, since an object's value may be an array too. */
function asPromises(value: unknown, type: GraphQLOutputType): unknown {
  const list = getNullableType(type);
  if (!isListType(list)) return value;
  if (value instanceof Promise) return value.then((items) => asPromises(items, type));
  if (!Array.isArray(value)) return value;
  // A list of plain values has no promise to abandon.
  if (isLeafType(getNullableType(list.ofType)) && !value.some((item) => item instanceof Promise))
    return value;
  return value.map(async (item) => asPromises(item, list.ofType));
}

export function guardLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type))) continue;
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (source, args, context, info) => {
        const list = resolve(source, args, context, info);
        return interpreted.has(context) ? asPromises(list, field.type) : list;
      };
    }
  }
}
