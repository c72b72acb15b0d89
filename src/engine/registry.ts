import type { Declaration } from '../kernel/declaration.ts';
import { UsageError } from '../kernel/errors.ts';
import { kindOf } from './aggregate-kinds.ts';
import type { AggregateKind, Hook, View } from './game.ts';
import type { Handler } from './handlers.ts';

/** Where a feature names each kind of declaration. */
const homes: Record<string, string> = {
  task: 'Give it a handler in the `handlers` of its feature.',
  message: 'Give it a handler in the `handlers` of its feature.',
  event: 'Pass it to `builder.event` in the `schema` of its feature.',
  board: 'List it in the `boards` of its feature.',
  scope: 'List it in the `scopes` of its feature.',
  'world stat': 'List it in the `worldStats` of its feature.',
  'world event': 'List it in the `worldEvents` of its feature.',
};

/** A log is stored as a collection, so the two draw on the same names. */
const keyOf = (kind: string, name: string): string => `${kind === 'log' ? 'collection' : kind} ${name}`;

/** Who owns each name on one server, and what handles each task, message and hook. */
export class Registry {
  readonly #owners = new Map<string, { owner: string; declaration: Declaration }>();
  readonly #usable = new Set<Declaration>();
  readonly #handlers = new Map<string, Handler>();
  readonly #reactions = new Map<Hook, Handler[]>();

  /** Keeps others from a name, without letting this server use it. `owner` is a phrase, such as `the feature "goals"`. */
  reserve(owner: string, declaration: Declaration): void {
    const { kind, name } = declaration;
    const earlier = this.#owners.get(keyOf(kind, name));
    if (earlier?.owner === owner)
      throw new UsageError(`The ${kind} "${name}" is declared twice by ${owner}.`);
    if (earlier) {
      const asWhat = earlier.declaration.kind === kind ? '' : ` (as a ${earlier.declaration.kind})`;
      throw new UsageError(
        `The ${kind} "${name}" is declared by both ${earlier.owner}${asWhat} and ${owner}. Rename the newer one.`,
      );
    }
    this.#owners.set(keyOf(kind, name), { owner, declaration });
  }

  add(owner: string, declaration: Declaration): void {
    this.reserve(owner, declaration);
    this.#usable.add(declaration);
  }

  addHandler(owner: string, handler: Handler): void {
    const { of } = handler;
    if (of.kind === 'hook') this.#reactions.set(of, [...this.reactionsTo(of), handler]);
    else {
      this.add(owner, of);
      this.#handlers.set(keyOf(of.kind, of.name), handler);
    }
  }

  has(kind: string, name: string): boolean {
    const found = this.#owners.get(keyOf(kind, name));
    return found !== undefined && this.#usable.has(found.declaration);
  }

  /** Those in use, in the order in which they were added. */
  all<D extends Declaration>(kind: D['kind']): D[] {
    return [...this.#usable].filter((declaration) => declaration.kind === kind) as D[];
  }

  /**
   * The name, once it is sure that a feature of this server has declared this very thing. Without the check,
   * leaving a part out of `stores` would be a way past the check for duplicates.
   */
  nameOf(declaration: Declaration & { family?: Declaration }, kind: string): string {
    if (declaration.kind === kind && this.#usable.has(declaration.family ?? declaration))
      return declaration.name;
    if (declaration.kind !== kind) throw new TypeError(`"${declaration.name}" is not a ${kind}.`);
    const advice = homes[kind] ?? 'List it in the `stores` of its feature.';
    throw new Error(`No feature of this server declares this ${kind} "${declaration.name}". ${advice}`);
  }

  isGone(view: View): boolean {
    const kind = this.#owners.get(keyOf('aggregate', kindOf(view.aggregate)));
    return (kind?.declaration as AggregateKind | undefined)?.isGone?.(view) ?? false;
  }

  handlerOf(kind: 'task' | 'message', name: string): Handler | undefined {
    return this.#handlers.get(keyOf(kind, name));
  }

  reactionsTo(hook: Hook): readonly Handler[] {
    return this.#reactions.get(hook) ?? [];
  }
}
