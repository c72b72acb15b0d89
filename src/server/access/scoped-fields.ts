import {
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  getNamedType,
  isAbstractType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { type Caller, Context } from '../../core/context.ts';
import type { ScopedCaller } from '../../core/players/scopes.ts';
import { SCOPED_TOKEN } from '../../core/players/sessions.ts';

/** Only a shortcut: the session decides, and one with scopes is refused wherever `contextFor` was not used. */
export function mayHaveScopes(caller: Caller): boolean {
  return 'credential' in caller || caller.authorization?.includes(SCOPED_TOKEN) === true;
}

function playerFieldsIn({ schema, fieldNodes, fragments, returnType }: GraphQLResolveInfo): string[] {
  const player = schema.getType('Player') as GraphQLObjectType;
  const found = new Set<string>();
  const walked = new Set<SelectionSetNode>();
  function walk(set: SelectionSetNode | undefined, type: GraphQLNamedType | undefined): void {
    if (!set || walked.has(set)) return;
    walked.add(set);
    const mayBePlayer = type === player || (isAbstractType(type) && schema.isSubType(type, player));
    for (const node of set.selections) {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
        walk(
          fragment?.selectionSet,
          fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : type,
        );
      } else if (!node.name.value.startsWith('__')) {
        if (mayBePlayer) found.add(`Player.${node.name.value}`);
        walk(node.selectionSet, getNamedType((type as GraphQLObjectType).getFields()[node.name.value]?.type));
      }
    }
  }
  for (const { selectionSet } of fieldNodes) walk(selectionSet, getNamedType(returnType));
  return [...found];
}

/**
 * The context for one root field. It says all that the field would show, so that a mutation is refused before it acts.
 * It remembers nothing of the others, whose `viewer` was allowed for other fields.
 */
export function contextFor(context: Context, info: GraphQLResolveInfo): Context {
  const asks = { root: `${info.parentType.name}.${info.fieldName}`, playerFields: playerFieldsIn(info) };
  const caller: ScopedCaller = { ...context.caller, asks };
  const own = new Context(context.game, caller);
  return Object.assign(Object.create(context), {
    caller,
    once: own.once.bind(own),
    forget() {
      own.forget();
      context.forget();
    },
  });
}
