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

/** graphql-js's own, or those that plugins have a say in. */
export interface Reader {
  schema: GraphQLSchema;
  parse(query: string): DocumentNode;
  validate(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[];
}

/** A cache by a document's text. A syntax tree with its compiled code takes a few hundred times the size of that. */
export function documentCache<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    max: 1000,
    maxSize: 300_000,
    maxEntrySize: 30_000,
    sizeCalculation: (_, query) => query.length + 1,
  });
}

/** Parses, limits and validates documents, and remembers the good ones. */
export class Operations {
  readonly #plain: Reader;
  readonly #valid = documentCache<DocumentNode>();
  readonly #described = new WeakMap<OperationDefinitionNode, Operation>();

  constructor(schema: GraphQLSchema) {
    this.#plain = {
      schema,
      parse: (query) => parse(query),
      validate: (_, document) => validate(schema, document, undefined, { maxErrors: 20 }),
    };
  }

  /** Throws RequestErrors, or an ApiError for a limit. `plugins` are asked each time, since their answer may differ. */
  find(query: string, operationName: string | null | undefined, plugins?: Reader): Operation {
    const reader = plugins ?? this.#plain;
    const known = this.#valid.get(query);
    const document = known && !plugins ? known : parseWithinLimits(reader, query, known);
    const definition = getOperationAST(document, operationName);
    if (!definition) {
      const error = new GraphQLError('Could not determine what operation to execute.');
      throw new RequestErrors('OPERATION_RESOLUTION_FAILURE', [error], query);
    }
    if (!known || plugins) {
      const errors = reader.validate(reader.schema, document);
      if (errors.length > 0) throw new RequestErrors('GRAPHQL_VALIDATION_FAILED', errors.slice(0, 21), query);
      if (document !== known) this.#valid.set(query, document);
    }
    let operation = this.#described.get(definition);
    if (operation?.schema !== reader.schema || operation.document !== document) {
      operation = describeOperation(reader.schema, document, definition, query);
      this.#described.set(definition, operation);
    }
    return operation;
  }
}

/** `known` is what this text has been read as before, within the limits. */
function parseWithinLimits(reader: Reader, query: string, known: DocumentNode | undefined): DocumentNode {
  try {
    if (!known) checkText(new Source(query));
    const document = reader.parse(query);
    if (document !== known) checkSelections(document);
    return document;
  } catch (error) {
    const isSyntax = error instanceof GraphQLError && error.locations !== undefined;
    throw isSyntax ? new RequestErrors('GRAPHQL_PARSE_FAILED', [error], query) : error;
  }
}
