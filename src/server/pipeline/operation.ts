import {
  type ArgumentNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  visit,
} from 'graphql';
import type { FieldExtensions } from '../../graphql/builder.ts';
import { type Batch, costCheck, type Price } from '../limits/cost.ts';
import { RequestErrors } from './errors.ts';
import { createExecutor, type Executor, type Variables } from './executor.ts';
import { variablesCheck } from './variables.ts';

type Fragments = Map<string, FragmentDefinitionNode>;

/** One operation of a document that is valid and within the limits. */
export interface Operation {
  schema: GraphQLSchema;
  document: DocumentNode;
  definition: OperationDefinitionNode;
  /** Such as `Mutation.move`: its first root field, for metrics and logs. */
  field: string;
  /** A subscription whose events read the same for everyone. */
  shared: boolean;
  /** A subscription that follows a log, and can go on from a place in it. */
  resumes: boolean;
  /** The variables that can change how an event reads. */
  shapingVariables: string[];
  /** Throws unless the operation can run with these variables, within the limit on cost. */
  admit(variables: Variables, batch?: Batch): Price;
  execute: Executor;
}

const MAX_COMPILED_FIELDS = 400;

function fieldsOf(set: SelectionSetNode | undefined, fragments: Fragments): FieldNode[] {
  return (set?.selections ?? []).flatMap((node) => {
    if (node.kind === Kind.FIELD) return node;
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
    return fieldsOf(fragment?.selectionSet, fragments);
  });
}

function countFields(fields: FieldNode[], fragments: Fragments): number {
  return fields.reduce(
    (sum, field) => sum + 1 + countFields(fieldsOf(field.selectionSet, fragments), fragments),
    0,
  );
}

/** Whether a selection has @skip or @include, looking into fragments and, if `deep`, into fields. */
function isConditional(set: SelectionSetNode | undefined, fragments: Fragments, deep: boolean): boolean {
  return (set?.selections ?? []).some((node) => {
    if (node.directives?.length) return true;
    const inner = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
    return (deep || node.kind !== Kind.FIELD) && isConditional(inner?.selectionSet, fragments, deep);
  });
}

/** All but those that only the `ignored` arguments use. */
function variablesOutside(document: DocumentNode, ignored: ArgumentNode[]): string[] {
  const names = new Set<string>();
  visit(document, {
    VariableDefinition: () => false,
    Argument: (node) => (ignored.includes(node) ? false : undefined),
    Variable: (node) => void names.add(node.name.value),
  });
  return [...names];
}

/** Works out once all that running an operation of a valid document needs. */
export function describeOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  definition: OperationDefinitionNode,
  query: string,
): Operation {
  const fragments: Fragments = new Map();
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node);
  }
  const { operation: kind, selectionSet } = definition;
  if (kind === 'subscription' && isConditional(selectionSet, fragments, false)) {
    const error = new GraphQLError("A subscription's root field cannot have @skip or @include.", {
      nodes: definition,
    });
    throw new RequestErrors('GRAPHQL_VALIDATION_FAILED', [error], query);
  }
  const rootType = schema.getRootType(kind);
  const roots = fieldsOf(selectionSet, fragments);
  const names = roots.map((field) => field.name.value);
  const fieldOf = ({ name }: FieldNode) => rootType?.getFields()[name.value];
  const extensions = roots.map((root) => fieldOf(root)?.extensions as FieldExtensions | undefined);
  const shared = extensions.every((given) => given?.shared);
  // An event reads the same wherever each subscriber began.
  const startingPoints = roots.flatMap((root, index) => {
    const { argument, numberArgument } = extensions[index]?.resumes ?? {};
    return (root.arguments ?? []).filter(({ name }) => [argument, numberArgument].includes(name.value));
  });
  // graphql-jit goes on to a second mutation after the first has failed, and lets a condition on one
  // spread of a fragment drop its fields from the others.
  const jitDiffers =
    (kind === 'mutation' && roots.length > 1) || isConditional(selectionSet, fragments, true);
  const small = countFields(roots, fragments) <= MAX_COMPILED_FIELDS && !names.includes('__schema');
  const checkVariables = variablesCheck(schema, document, definition, query);
  const checkCost = costCheck(schema, definition, fragments);
  return {
    schema,
    document,
    definition,
    field: `${rootType?.name}.${names[0]}`,
    shared,
    resumes: extensions.every((given) => given?.resumes),
    shapingVariables: shared ? variablesOutside(document, startingPoints) : [],
    admit: (variables, batch) => checkCost(checkVariables(variables), batch),
    execute: createExecutor(schema, document, definition, small && !jitDiffers),
  };
}
