import { declare } from '../kernel/declaration.ts';
import type { AggregateKind, AggregateName } from './game.ts';

/** Stands for every id that no aggregate can have, so that a client's text never reaches a key. */
const NOBODY = '?';

/**
 * Makes a kind of aggregate. List it in the feature's `stores`. An id is 1 to 64 letters, digits and `_ . -`;
 * any other text names an aggregate that never exists, so an id from a client needs no check.
 */
export function defineAggregate(name: string, options: Pick<AggregateKind, 'isGone'> = {}): AggregateKind {
  const fullName = (id: string): AggregateName => `${name}:${/^[\w.-]{1,64}$/.test(id) ? id : NOBODY}`;
  return declare('aggregate', name, Object.assign(fullName, options));
}

export function kindOf(aggregate: string): string {
  return aggregate.split(':', 1)[0] as string;
}

export function idOf(aggregate: string): string {
  return aggregate.slice(aggregate.indexOf(':') + 1);
}

export function checkCanExist(aggregate: string): void {
  if (idOf(aggregate) !== NOBODY) return;
  throw new RangeError(
    "An aggregate's id is 1 to 64 letters, digits and _ . -. Pass an id and not a full name, and make one with randomId() or digest().",
  );
}
