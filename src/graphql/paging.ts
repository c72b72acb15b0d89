import type { OutputType } from '@pothos/core';
import type { Collection, View } from '../engine/view.ts';
import { ApiError } from '../kernel/errors.ts';
import { builder, type InterfaceType, type ObjectType, type Types } from './builder.ts';
import type { OptionalArg } from './results.ts';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export interface PageArgs {
  first?: number | null;
  after?: string | null;
}

type Edge<T> = readonly [key: string, node: T];

export interface Page<T> {
  edges: readonly Edge<T>[];
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  totalCount: number;
}

export function badInput(field: string, problem: string): ApiError {
  return new ApiError('BAD_USER_INPUT', `\`${field}\` ${problem}`, { field });
}

export function pageSize(first: number | null | undefined): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size >= 0 && size <= MAX_PAGE_SIZE) return size;
  throw badInput('first', `must be from 0 to ${MAX_PAGE_SIZE}, not ${size}.`);
}

const cursorOf = (key: string): string => Buffer.from(key).toString('base64url');

/** The key inside the cursor `after`, which must have the `shape` of this list's keys. */
export function keyAfter({ after }: PageArgs, shape: RegExp): string | undefined {
  if (after === null || after === undefined) return undefined;
  const key = after.length <= 200 ? Buffer.from(after, 'base64url').toString('latin1') : '';
  if (shape.test(key) && cursorOf(key) === after) return key;
  throw badInput('after', 'is not a cursor of this list. Pass the `endCursor` of the page before.');
}

/** A page from the edges after the cursor, of which there must be one more than asked for if any follow. */
export function toPage<T>(edges: readonly Edge<T>[], args: PageArgs, totalCount: number): Page<T> {
  const size = pageSize(args.first);
  return {
    edges: edges.slice(0, size),
    hasNextPage: edges.length > size,
    hasPreviousPage: !!args.after,
    totalCount,
  };
}

/** A page of a collection whose keys are made of `numberKey`s, digits, dots, colons and dashes. */
export async function collectionPage<T>(
  view: View,
  collection: Collection<T>,
  args: PageArgs,
  order: 'ascending' | 'descending' = 'ascending',
): Promise<Page<T>> {
  const key = keyAfter(args, /^[\w.:-]+$/);
  const limit = pageSize(args.first) + 1;
  const range = order === 'ascending' ? { after: key, limit } : { before: key, limit, reverse: true };
  const [edges, totalCount] = await Promise.all([view.range(collection, range), view.count(collection)]);
  return toPage(edges, args, totalCount);
}

export function mapPage<T, U>(page: Page<T>, map: (node: T, key: string) => U): Page<U> {
  return { ...page, edges: page.edges.map(([key, node]) => [key, map(node, key)]) };
}

export function firstArg(): { first: OptionalArg<number> } {
  const description = `How many to return: ${DEFAULT_PAGE_SIZE} by default, ${MAX_PAGE_SIZE} at most.`;
  return builder.args((t) => ({ first: t.int({ description }) }));
}

export function pageArgs(): { first: OptionalArg<number>; after: OptionalArg<string> } {
  const after = builder.args((t) => ({
    after: t.string({ description: 'The `endCursor` of the page before.' }),
  }));
  return { ...firstArg(), ...after };
}

const cursorAt = ({ edges }: Page<unknown>, index: number): string | null => {
  const edge = edges.at(index);
  return edge ? cursorOf(edge[0]) : null;
};

const PageInfo = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page lies in its list.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more follow `endCursor`.' }),
    hasPreviousPage: t.exposeBoolean('hasPreviousPage', { description: 'Whether `after` was given.' }),
    startCursor: t.string({
      nullable: true,
      description: 'Of the first item; null for an empty page.',
      resolve: (page) => cursorAt(page, 0),
    }),
    endCursor: t.string({
      nullable: true,
      description: 'Of the last item: pass it as `after` for the next page.',
      resolve: (page) => cursorAt(page, -1),
    }),
  }),
});

/** Makes the Relay types `NameConnection` and `NameEdge`. */
export function connectionType<T>(nodeType: ObjectType<T> | InterfaceType<T>): ObjectType<Page<T>> {
  const { name } = nodeType;
  const type: OutputType<Types> = nodeType as ObjectType<unknown>;
  const edge = builder.objectRef<Edge<unknown>>(`${name}Edge`).implement({
    description: `A \`${name}\` with its place in the list.`,
    fields: (t) => ({
      cursor: t.string({
        description: 'Pass it as `after` to go on from here.',
        resolve: ([key]) => cursorOf(key),
      }),
      node: t.field({ type, description: 'The item.', resolve: ([, node]) => node }),
    }),
  });
  const connection = builder.objectRef<Page<unknown>>(`${name}Connection`).implement({
    description: `One page of a list of \`${name}\`.`,
    fields: (t) => ({
      edges: t.expose('edges', { type: [edge], description: 'The items, each with its cursor.' }),
      nodes: t.field({
        type: [type],
        description: 'The items.',
        resolve: (page) => page.edges.map(([, node]) => node),
      }),
      pageInfo: t.field({
        type: PageInfo,
        description: 'How to get the next page.',
        resolve: (page) => page,
      }),
      totalCount: t.exposeInt('totalCount', { description: 'The length of the whole list.' }),
    }),
  });
  return connection as ObjectType<Page<T>>;
}
