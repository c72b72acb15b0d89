import type { OutputType } from '@pothos/core';
import { cursorOf, DEFAULT_PAGE_SIZE, type Edge, MAX_PAGE_SIZE, type Page } from '../core/paging.ts';
import { type Builder, defineType, type InterfaceType, type ObjectType, type Types } from './builder.ts';

export function firstArg(builder: Builder): ReturnType<Builder['firstArg']> {
  const description = `How many to return: ${DEFAULT_PAGE_SIZE} by default, ${MAX_PAGE_SIZE} at most.`;
  return builder.args((t) => ({ first: t.int({ description }) }));
}

export function pageArgs(builder: Builder): ReturnType<Builder['pageArgs']> {
  const after = builder.args((t) => ({
    after: t.string({ description: 'The `endCursor` of the page before.' }),
  }));
  return { ...firstArg(builder), ...after };
}

const cursorAt = ({ edges }: Page<unknown>, index: number): string | null => {
  const edge = edges.at(index);
  return edge ? cursorOf(edge[0]) : null;
};

const PageInfo = defineType((builder) =>
  builder.objectRef<Page<unknown>>('PageInfo').implement({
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
  }),
);

export function connectionType<T>(
  builder: Builder,
  nodeType: ObjectType<T> | InterfaceType<T>,
): ObjectType<Page<T>> {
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
        type: PageInfo(builder),
        description: 'How to get the next page.',
        resolve: (page) => page,
      }),
      totalCount: t.exposeInt('totalCount', { description: 'The length of the whole list.' }),
    }),
  });
  return connection as ObjectType<Page<T>>;
}
