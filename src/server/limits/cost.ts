import {
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../core/paging.ts';
import type { FieldExtensions } from '../../graphql/builder.ts';
import { DAY } from '../../kernel/clock.ts';
import { limits, overLimit } from './limits.ts';

type Variables = Record<string, unknown>;

/** Operations that came in one request share its limit on cost. */
export interface Batch {
  cost: number;
}

/** What an operation is charged before it runs. */
export interface Price {
  cost: number;
  /** About how many values its root fields could hold. */
  values: number;
  /** It selects a value that may be very large, such as an export. */
  makesFile: boolean;
}

/** `pageSize` is the `first` of the parent field, which sizes a connection's lists. */
type Cost = (variables: Variables, pageSize?: number) => number;

const PAGED_FIELD_COST = 10;
const MUTATION_COST = 1000;
/** A single value that costs this much is taken for a file. */
const FILE_COST = 10_000;
/** A root field reads each row of its page, whatever is selected of it. That is charged to the allowance, but not held to the limit on cost. */
const ROW_COST = 20;
const LIST_SIZE = 10;
const ALIAS_CHARACTERS = 32;
// Weighs a full introspection at about a third of the limit.
const SCHEMA_TYPES = 150;

function fieldOf(parent: GraphQLCompositeType, name: string): GraphQLField<unknown, unknown> {
  const meta = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].find(
    (field) => field.name === name,
  );
  return meta ?? ((parent as GraphQLObjectType).getFields()[name] as GraphQLField<unknown, unknown>);
}

function firstOf(node: FieldNode, fallback: number): (variables: Variables) => number {
  const value = node.arguments?.find((argument) => argument.name.value === 'first')?.value;
  // The resolver refuses a size that is out of range, and says why.
  const clamp = (size: unknown): number =>
    typeof size === 'number' ? Math.max(0, Math.min(size, MAX_PAGE_SIZE)) : fallback;
  if (value?.kind === Kind.VARIABLE) return (variables) => clamp(variables[value.name.value]);
  const size = clamp(value?.kind === Kind.INT ? Number(value.value) : undefined);
  return () => size;
}

/** For a list of days. The resolver refuses a span that is too long, or upside down. */
function daysOf(node: FieldNode, most: number): (variables: Variables) => number {
  const ends = ['from', 'to'].map(
    (name) => node.arguments?.find((given) => given.name.value === name)?.value,
  );
  return (variables) => {
    const [from = 0, to = 0] = ends.map((end) =>
      Date.parse(String(end && valueFromASTUntyped(end, variables))),
    );
    return to >= from ? Math.min((to - from) / DAY + 1, most) : most;
  };
}

function addToBatch(batch: Batch, cost: number): void {
  if (batch.cost + cost > limits.cost) {
    throw overLimit(
      'cost',
      (max) => `The operations of a batch may cost at most ${max} together. Send this one by itself.`,
    );
  }
  batch.cost += cost;
}

/** For a valid operation, a check of its cost: about the number of values that it could return. */
export function costCheck(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  fragments: Map<string, FragmentDefinitionNode>,
): (variables: Variables, batch?: Batch) => Price {
  const rootPages: ((variables: Variables) => number)[] = [];
  const rootType = schema.getRootType(operation.operation) as GraphQLCompositeType;
  let rootCost = 0;
  let makesFile = false;

  function ofField(parent: GraphQLCompositeType, node: FieldNode): Cost {
    const field = fieldOf(parent, node.name.value);
    const { cost, listSize } = field.extensions as FieldExtensions;
    const paged = field.args.some((argument) => argument.name === 'first');
    const weight =
      cost ?? (parent === schema.getMutationType() ? MUTATION_COST : paged ? PAGED_FIELD_COST : 1);
    // An alias is repeated in the result for every item.
    const own = weight + Math.floor((node.alias?.value.length ?? 0) / ALIAS_CHARACTERS);
    if (parent === rootType) rootCost += weight;
    makesFile ||= !node.selectionSet && weight >= FILE_COST;
    if (!node.selectionSet) return () => own;

    const inner = ofSet(getNamedType(field.type) as GraphQLCompositeType, node.selectionSet);
    const isList = isListType(getNullableType(field.type));
    if (paged) {
      const first = firstOf(node, listSize ?? DEFAULT_PAGE_SIZE);
      if (parent === schema.getQueryType()) rootPages.push(first);
      return (variables) =>
        own + (isList ? first(variables) * inner(variables) : inner(variables, first(variables)));
    }
    if (listSize && field.args.some(({ name, type }) => name === 'from' && String(type) === 'Date!')) {
      const days = daysOf(node, listSize);
      return (variables) => own + days(variables) * inner(variables);
    }
    const usual = parent.name.startsWith('__') ? (field.name === 'types' ? SCHEMA_TYPES : 1) : LIST_SIZE;
    return (variables, pageSize) => own + (isList ? (listSize ?? pageSize ?? usual) : 1) * inner(variables);
  }

  function ofSet(parent: GraphQLCompositeType, set: SelectionSetNode): Cost {
    const costs = set.selections.map((node) => {
      if (node.kind === Kind.FIELD) return ofField(parent, node);
      const fragment =
        node.kind === Kind.INLINE_FRAGMENT
          ? node
          : (fragments.get(node.name.value) as FragmentDefinitionNode);
      const type = fragment.typeCondition ? schema.getType(fragment.typeCondition.name.value) : parent;
      return ofSet(type as GraphQLCompositeType, fragment.selectionSet);
    });
    return (variables, pageSize) => costs.reduce((sum, cost) => sum + cost(variables, pageSize), 0);
  }

  const costOf = ofSet(rootType, operation.selectionSet);
  return (variables, batch) => {
    const cost = costOf(variables);
    if (cost <= limits.cost) {
      if (batch) addToBatch(batch, cost);
      const charged = rootPages.reduce((sum, rows) => sum + ROW_COST * rows(variables), cost);
      return { cost: charged, values: cost - rootCost, makesFile };
    }
    const advice = 'Ask for smaller pages with `first`, or for fewer fields.';
    throw overLimit(
      'cost',
      (max) =>
        `The cost of this operation is ${cost.toLocaleString('en')}, over the limit of ${max}. ${advice}`,
    );
  };
}
