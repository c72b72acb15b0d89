import {
  type DocumentNode,
  type FieldNode,
  type OperationDefinitionNode,
  parse,
  print,
  type SelectionSetNode,
} from '@0no-co/graphql.web';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';

/** A TypedDocumentNode, a typed document string (codegen's `documentMode: string`), or plain text. */
export type TypedDocument<Result, Variables> = DocumentTypeDecoration<Result, Variables> | string;

export type Variables = Record<string, unknown>;

export interface Payload {
  query: string;
  variables: Variables;
}

function textOf(document: TypedDocument<unknown, never>): string {
  const isNode = typeof document === 'object' && 'definitions' in document;
  return isNode ? print(document as DocumentNode) : String(document);
}

/** Works something out once for each document object. Plain text is not kept, since there may be no end of it. */
export function perDocument<T>(make: (text: string) => T): (document: TypedDocument<unknown, never>) => T {
  const made = new WeakMap<object, T>();
  return (document) => {
    if (typeof document === 'string') return make(document);
    if (!made.has(document)) made.set(document, make(textOf(document)));
    return made.get(document) as T;
  };
}

const operationIn = (text: string): OperationDefinitionNode =>
  parse(text).definitions[0] as OperationDefinitionNode;

/** An argument as the document gives it: a variable with its default, or a literal alone. */
export interface Argument {
  variable?: string;
  literal?: string;
}

/** A private copy of a document with one operation, to be edited and printed. */
export class Draft {
  readonly type: string;
  /** The root fields by their name in the response. Fields that share one are merged, and must stay alike. */
  readonly roots: Map<string, [FieldNode, ...FieldNode[]]> = new Map();
  readonly #document: DocumentNode;
  readonly #operation: OperationDefinitionNode;

  /** Undefined for text that the server will reject, which it explains better than the client could. */
  static of(text: string): Draft | undefined {
    try {
      const document = parse(text, { noLocation: true });
      const [operation, another] = document.definitions.filter((node) => node.kind === 'OperationDefinition');
      return operation && !another ? new Draft(document, operation) : undefined;
    } catch {
      return undefined;
    }
  }

  private constructor(document: DocumentNode, operation: OperationDefinitionNode) {
    this.#document = document;
    this.#operation = operation;
    this.type = operation.operation;
    for (const field of this.fieldsIn(operation)) {
      const key = (field.alias ?? field.name).value;
      if (field.name.value !== '__typename') this.roots.set(key, [field, ...(this.roots.get(key) ?? [])]);
    }
  }

  /** The fields one level down, with fragments spread out. */
  fieldsIn(parent: { selectionSet?: SelectionSetNode }, seen: Set<string> = new Set()): FieldNode[] {
    return (parent.selectionSet?.selections ?? []).flatMap((node) => {
      if (node.kind === 'Field') return node;
      if (node.kind === 'InlineFragment') return this.fieldsIn(node, seen);
      if (seen.has(node.name.value)) return [];
      seen.add(node.name.value);
      return this.#document.definitions.flatMap((fragment) =>
        fragment.kind === 'FragmentDefinition' && fragment.name.value === node.name.value
          ? this.fieldsIn(fragment, seen)
          : [],
      );
    });
  }

  argument(field: FieldNode, name: string): Argument {
    let value = field.arguments?.find((argument) => argument.name.value === name)?.value;
    const variable = value?.kind === 'Variable' ? value.name.value : undefined;
    if (variable) {
      const definitions = this.#operation.variableDefinitions;
      value = definitions?.find((definition) => definition.variable.name.value === variable)?.defaultValue;
    }
    return { variable, literal: value && 'value' in value ? String(value.value) : undefined };
  }

  /** Gives an argument a new variable. A literal would make each request a new document to the server's cache. */
  bind(fields: readonly FieldNode[], name: string, variable: string, type: string): void {
    const model = operationIn(`query($${variable}: ${type}) { field(${name}: $${variable}) }`);
    const added = (model.selectionSet.selections[0] as FieldNode).arguments ?? [];
    Object.assign(this.#operation, {
      variableDefinitions: [this.#operation.variableDefinitions ?? [], model.variableDefinitions].flat(),
    });
    for (const field of fields) {
      const kept = field.arguments?.filter((argument) => argument.name.value !== name) ?? [];
      Object.assign(field, { arguments: [...kept, ...added] });
    }
  }

  select({ selectionSet }: FieldNode, selection: string): void {
    if (!selectionSet) return;
    const added = operationIn(`{ ${selection} }`).selectionSet.selections;
    Object.assign(selectionSet, { selections: [...selectionSet.selections, ...added] });
  }

  toString(): string {
    return print(this.#document);
  }
}

/** The value that the server will see. An explicit null overrides a variable's default. */
export function valueIn({ variable, literal }: Argument, variables: Variables): unknown {
  return variable && variables[variable] !== undefined ? variables[variable] : literal;
}
