import { type Declaration, declare } from '../kernel/declaration.ts';
import type { Log, Timed } from '../realtime/log.ts';

/** A small JSON value that is loaded with its aggregate. Whatever can grow belongs in a collection. */
export interface Part<T = unknown> extends Declaration<'part', T> {}

/** JSON values in the order of their keys. A collection of numbers can be incremented without a read. */
export interface Collection<T = unknown> extends Declaration<'collection', T> {}

/** A world-wide list of aggregates' ids, lowest score first. */
export interface Index extends Declaration<'index'> {}

/** Any number of collections, logs or indexes of one sort: call it with a key for one of them. */
export interface Family<Member extends Collection | Log | Index = Collection | Log | Index>
  extends Declaration<'family'> {
  (key: string | number): Member;
}

/** Makes a part. List it in the feature's `stores`. */
export function definePart<T>(name: string): Part<T> {
  return declare('part', name);
}

/** Makes a collection. List it in the feature's `stores`. */
export function defineCollection<T>(name: string): Collection<T> {
  return declare('collection', name);
}

/** Makes a log. List it in the feature's `stores`. */
export function defineLog<T extends Timed>(name: string, options: { keep?: number } = {}): Log<T> {
  return declare('log', name, { ...options });
}

/** Makes an index. List it in the feature's `stores`. */
export function defineIndex(name: string): Index {
  return declare('index', name);
}

/** Makes a family whose members are like `model`. List the family, not the model, in the feature's `stores`. */
export function defineFamily<Member extends Collection | Log | Index>(model: Member): Family<Member> {
  const member = (key: string | number): Member => ({
    ...model,
    name: `${model.name}/${checkKey(String(key))}`,
    family,
  });
  const family = declare<Family<Member>>('family', model.name, member);
  return family;
}

/** Both stores part a key from its value by a control character, and LMDB bounds a key's length. */
export function isKey(key: string): boolean {
  return /^[ -~]{1,200}$/.test(key);
}

export function checkKey(key: string): string {
  if (isKey(key)) return key;
  throw new RangeError(
    "A key is 1 to 200 printable ASCII characters. Pass a player's text through digest().",
  );
}
