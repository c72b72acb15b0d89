import { defaultFieldResolver, type GraphQLFieldResolver, type GraphQLSchema, isObjectType } from 'graphql';
import type { Context } from '../../core/context.ts';
import type { FieldExtensions } from '../../graphql/builder.ts';
import type { AdminKey } from './admin-key.ts';
import { contextFor, mayHaveScopes } from './scoped-fields.ts';

type Resolver = GraphQLFieldResolver<unknown, Context>;

function forAdmin(resolve: Resolver, key: AdminKey): Resolver {
  return (source, args, context, info) => {
    // Once, so that an operation with many such fields is one guess.
    const refusal = context.once('admin', () => key.refusalOf(context.caller));
    if (refusal) throw refusal;
    return resolve(source, args, context, info);
  };
}

function withinScopes(resolve: Resolver): Resolver {
  return (source, args, context, info) =>
    resolve(source, args, mayHaveScopes(context.caller) ? contextFor(context, info) : context, info);
}

/** Closes the operator's fields to all others, and has each root field tell `viewer` and `act` what it asks for. */
export function guardFields(schema: GraphQLSchema, key: AdminKey): void {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type)) continue;
    const step = type === schema.getSubscriptionType() ? 'subscribe' : 'resolve';
    for (const field of Object.values(type.getFields())) {
      const { admin, shared } = field.extensions as FieldExtensions;
      if (admin) field[step] = forAdmin(field[step] ?? defaultFieldResolver, key);
      else if (roots.includes(type)) {
        field[step] = withinScopes(field[step] ?? defaultFieldResolver);
        // A private subscription may ask for its viewer again with each event.
        if (step === 'subscribe' && !shared)
          field.resolve = withinScopes(field.resolve ?? defaultFieldResolver);
      }
    }
  }
}
