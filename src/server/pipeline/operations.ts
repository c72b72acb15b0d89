import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  Source,
  validate,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { FieldExtensions } from '../../graphql/builder.ts';
import { costCheck } from '../limits/cost.ts';
import { checkComments, checkSelections, checkTokens } from '../limits/shape.ts';
import { RequestErrors } from './errors.ts';
import { createExecutor, type Executor, type Variables } from './executor.ts';

type Fragments = Map<string, FragmentDefinitionNode>;

/** One operation of a document that is valid and within the limits. */
export interface Operation {
  document: DocumentNode;
  definition: OperationDefinitionNode;
  /** Such as `Mutation.move`: its first root field, for metrics and logs. */
  field: string;
  /** A subscription whose events read the same for everyone. */
  shared: boolean;
  /** The variables that can change how an event reads, which the root field's arguments do not. */
  shapingVariables: string[];
  checkCost(variables: Variables): void;
  execute: Executor;
}

interface Prepared {
  document: DocumentNode;
  operations: Map<OperationDefinitionNode, Operation>;
}

// A syntax tree with its compiled code takes a few hundred times the size of its text.
const CACHE = { max: 1000, maxSize: 300_000, maxEntrySize: 30_000 };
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

function variablesOutside(document: DocumentNode, roots: FieldNode[]): string[] {
  const rootArguments = new Set(roots.flatMap((field) => field.arguments ?? []));
  const names = new Set<string>();
  visit(document, {
    VariableDefinition: () => false,
    Argument: (node) => (rootArguments.has(node) ? false : undefined),
    Variable: (node) => void names.add(node.name.value),
  });
  return [...names];
}

/** Parses, limits and validates documents, and remembers the good ones. */
export class Operations {
  readonly #schema: GraphQLSchema;
  readonly #cache = new LRUCache<string, Prepared>({
    ...CACHE,
    sizeCalculation: (_, query) => query.length + 1,
  });

  constructor(schema: GraphQLSchema) {
    this.#schema = schema;
  }

  /** Throws RequestErrors, or an ApiError for a limit. */
  find(query: string, operationName: string | null | undefined): Operation {
    const cached = this.#cache.get(query);
    const document = cached?.document ?? this.#parse(query);
    const definition = getOperationAST(document, operationName);
    if (!definition) {
      const error = new GraphQLError('Could not determine what operation to execute.');
      throw new RequestErrors('OPERATION_RESOLUTION_FAILURE', [error], query);
    }
    const { operations } = cached ?? this.#validate(query, document);
    let operation = operations.get(definition);
    if (!operation) {
      operation = this.#describe(document, definition);
      operations.set(definition, operation);
    }
    return operation;
  }

  #parse(query: string): DocumentNode {
    try {
      const source = new Source(query);
      checkComments(query);
      checkTokens(source);
      const document = parse(source);
      checkSelections(document);
      return document;
    } catch (error) {
      throw error instanceof GraphQLError ? new RequestErrors('GRAPHQL_PARSE_FAILED', [error], query) : error;
    }
  }

  #validate(query: string, document: DocumentNode): Prepared {
    const errors = validate(this.#schema, document, undefined, { maxErrors: 20 });
    if (errors.length > 0) throw new RequestErrors('GRAPHQL_VALIDATION_FAILED', errors, query);
    const prepared = { document, operations: new Map() };
    this.#cache.set(query, prepared);
    return prepared;
  }

  #describe(document: DocumentNode, definition: OperationDefinitionNode): Operation {
    const fragments: Fragments = new Map();
    for (const node of document.definitions) {
      if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node);
    }
    const rootType = this.#schema.getRootType(definition.operation);
    const roots = fieldsOf(definition.selectionSet, fragments);
    const names = roots.map((field) => field.name.value);
    const isShared = (name: string): boolean =>
      (rootType?.getFields()[name]?.extensions as FieldExtensions | undefined)?.shared === true;
    const shared = names.every(isShared);
    // graphql-jit goes on to a second mutation after the first has failed, which graphql-js does not.
    const serial = definition.operation === 'mutation' && roots.length > 1;
    const compilable =
      !serial && countFields(roots, fragments) <= MAX_COMPILED_FIELDS && !names.includes('__schema');
    return {
      document,
      definition,
      field: `${rootType?.name}.${names[0]}`,
      shared,
      shapingVariables: shared ? variablesOutside(document, roots) : [],
      checkCost: costCheck(this.#schema, definition, fragments),
      execute: createExecutor(this.#schema, document, definition, compilable),
    };
  }
}
