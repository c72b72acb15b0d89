import {
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  isAbstractType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { schema } from '../../support/schema.ts';

type Field = GraphQLField<unknown, unknown>;

const objectsOf = (type: GraphQLNamedType) =>
  isAbstractType(type) ? schema.getPossibleTypes(type) : isObjectType(type) ? [type] : [];

/** Every object type that a field can lead to. */
export function typesBehind(field: Field, found = new Set<GraphQLObjectType>()) {
  for (const type of objectsOf(getNamedType(field.type))) {
    if (found.has(type)) continue;
    found.add(type);
    for (const inner of Object.values(type.getFields())) typesBehind(inner, found);
  }
  return found;
}

/** An operation that selects every field behind a root field. `literals` gives arguments, by `Type.field`. */
export function operationFor(
  root: GraphQLObjectType,
  field: Field,
  literals: (name: string) => string | undefined,
) {
  const seen = new Set<GraphQLObjectType>();
  // An import costs so much itself that the largest lists, which every other mutation has too, would pass the limit.
  if (field.name === 'importGoals')
    for (const name of ['Guild', 'Duel']) seen.add(schema.getType(name) as GraphQLObjectType);

  function select(parent: GraphQLObjectType, { name, args, type }: Field): string {
    const given = literals(`${parent.name}.${name}`);
    if (!given && args.some(isRequiredArgument))
      throw new Error(`Give arguments for ${parent.name}.${name}.`);
    const all = [given, args.some((arg) => arg.name === 'first') && 'first: 3'].filter(Boolean).join(', ');
    // It differs in type from `GameError.code`.
    const alias = parent.name === 'RecoveryCodeSuccess' ? 'recoveryCode: ' : '';
    const call = alias + (all ? `${name}(${all})` : name);
    if (isLeafType(getNamedType(type))) return call;
    // Once for each type, which keeps the operation within the server's limits.
    const fresh = objectsOf(getNamedType(type)).filter((object) => !seen.has(object));
    for (const object of fresh) seen.add(object);
    const fragments = fresh.map((object) => {
      const fields = Object.values(object.getFields()).map((inner) => select(object, inner));
      return `... on ${object.name} { ${fields.join(' ')} }`;
    });
    return `${call} { __typename ${fragments.join(' ')} }`;
  }

  return `${root.name.toLowerCase()} { ${select(root, field)} }`;
}
