import { type GraphQLField, type GraphQLSchema, getNamedType, isInterfaceType, isObjectType } from 'graphql';
import { UsageError } from '../kernel/errors.ts';
import type { Builder, FieldExtensions } from './builder.ts';
import { waysIn } from './ways-in.ts';

interface MutationInfo {
  name: string;
  takesKey: boolean;
}

interface ResumeInfo {
  argument: string;
  argumentType: string;
  field: string;
  numberArgument: string | null;
  newest: string | null;
}

interface SubscriptionInfo {
  name: string;
  isPublic: boolean;
  resume: ResumeInfo | null;
}

function resumeOf({ name, args, type, extensions }: GraphQLField<unknown, unknown>): ResumeInfo | null {
  const { resumes } = extensions as FieldExtensions;
  if (!resumes) return null;
  const { field, numberArgument = null, newest = null } = resumes;
  const argument = args.find((candidate) => candidate.name === resumes.argument);
  const event = getNamedType(type);
  const mistake = (problem: string): UsageError =>
    new UsageError(`The subscription "${name}" resumes by ${problem}.`);
  if (!argument) throw mistake(`the argument "${resumes.argument}", which it does not have`);
  if (numberArgument && !args.some((candidate) => candidate.name === numberArgument)) {
    throw mistake(`the argument "${numberArgument}", which it does not have`);
  }
  if (!((isObjectType(event) || isInterfaceType(event)) && event.getFields()[field])) {
    throw mistake(`the field "${field}", which ${event.name} does not have`);
  }
  const fallback = argument.defaultValue === undefined ? '' : ` = ${JSON.stringify(argument.defaultValue)}`;
  return {
    argument: argument.name,
    argumentType: `${argument.type}${fallback}`,
    field,
    numberArgument,
    newest,
  };
}

/** What a client must know to key each mutation and resume each feed. Throws if a feed is described wrongly. */
export function operationsOf(schema: GraphQLSchema): {
  mutations: MutationInfo[];
  subscriptions: SubscriptionInfo[];
} {
  return {
    mutations: Object.values(schema.getMutationType()?.getFields() ?? {}).map(({ name, args }) => ({
      name,
      takesKey: args.some((argument) => argument.name === 'idempotencyKey'),
    })),
    subscriptions: Object.values(schema.getSubscriptionType()?.getFields() ?? {}).map((field) => ({
      name: field.name,
      isPublic: (field.extensions as FieldExtensions).shared === true,
      resume: resumeOf(field),
    })),
  };
}

export function addServerInfo(builder: Builder): void {
  const Mutation = builder.objectRef<MutationInfo>('MutationInfo').implement({
    description: 'What a client must know of a mutation.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'Its field.' }),
      takesKey: t.exposeBoolean('takesKey', {
        description: 'With an `idempotencyKey` it is safe to repeat.',
      }),
    }),
  });
  const Resume = builder.objectRef<ResumeInfo>('ResumeInfo').implement({
    description: 'How a subscription goes on from the last event seen.',
    fields: (t) => ({
      argument: t.exposeString('argument', { description: "It takes that event's cursor, or number." }),
      argumentType: t.exposeString('argumentType', { description: 'With its default, such as `Int! = 0`.' }),
      field: t.exposeString('field', { description: 'It gives what `argument` takes.' }),
      numberArgument: t.exposeString('numberArgument', {
        nullable: true,
        description: 'Another argument that says where to begin. `argument` overrides it.',
      }),
      newest: t.exposeString('newest', {
        nullable: true,
        description: 'A query for the newest `field`, if leaving those arguments out means "from now".',
      }),
    }),
  });
  const Subscription = builder.objectRef<SubscriptionInfo>('SubscriptionInfo').implement({
    description: 'What a client must know of a subscription.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'Its field.' }),
      isPublic: t.exposeBoolean('isPublic', { description: 'It reads the same with any token, or none.' }),
      resume: t.expose('resume', {
        type: Resume,
        nullable: true,
        description: 'Null if it starts afresh each time.',
      }),
    }),
  });
  const ServerInfo = builder.objectRef<ReturnType<typeof operationsOf>>('ServerInfo').implement({
    description: 'What this server is made of.',
    fields: (t) => ({
      features: t.stringList({
        description: 'The names of its features, such as `goals`.',
        resolve: () => builder.declared.features,
      }),
      boards: t.stringList({
        description: 'The values of `Metric`, if it has any.',
        resolve: () => builder.declared.boards.map(({ name }) => name),
      }),
      now: t.field({
        type: 'DateTime',
        description: 'By its clock, which deadlines go by.',
        resolve: (_, __, { game }) => game.clock(),
      }),
      ...waysIn(builder, t),
      mutations: t.expose('mutations', {
        type: [Mutation],
        description: 'All of them.',
        extensions: { listSize: 100 },
      }),
      subscriptions: t.expose('subscriptions', { type: [Subscription], description: 'All of them.' }),
    }),
  });
  let operations: ReturnType<typeof operationsOf> | undefined;
  builder.queryField('serverInfo', (t) =>
    t.field({
      type: ServerInfo,
      description: 'Its features, and how to retry and resume its operations. Public.',
      resolve: (_, __, ___, { schema }) => (operations ??= operationsOf(schema)),
    }),
  );
}
