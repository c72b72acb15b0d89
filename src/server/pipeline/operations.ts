import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  type OperationDefinitionNode,
  parse,
  Source,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { checkSelections, checkText } from '../limits/shape.ts';
import { RequestErrors } from './errors.ts';
import { describeOperation, type Operation } from './operation.ts';

interface Prepared {
  document: DocumentNode;
  operations: Map<OperationDefinitionNode, Operation>;
}

// A syntax tree with its compiled code takes a few hundred times the size of its text.
const CACHE = { max: 1000, maxSize: 300_000, maxEntrySize: 30_000 };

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
      operation = describeOperation(this.#schema, document, definition, query);
      operations.set(definition, operation);
    }
    return operation;
  }

  #parse(query: string): DocumentNode {
    try {
      const source = new Source(query);
      checkText(source);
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
}
