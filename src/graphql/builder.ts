import type {
  ArgumentRef,
  InputFieldMap,
  InputShapeFromFields,
  InterfaceRef,
  ObjectFieldsShape,
  ObjectRef,
  UnionRef,
} from '@pothos/core';
import type { Battle, BattleKind, BattleTurn } from '../core/battles.ts';
import type { GroupKind } from '../core/boards/groups.ts';
import type { Board } from '../core/boards/standings.ts';
import type { Keyed } from '../core/commands.ts';
import type { Context } from '../core/context.ts';
import type { Page } from '../core/paging.ts';
import type { EventKind } from '../core/players/events.ts';
import type { PublicProfile } from '../core/players/profile.ts';
import type { Scope } from '../core/players/scopes.ts';
import type { WorldEvent, WorldEventKind } from '../core/world/events.ts';
import type { WorldStat } from '../core/world/totals.ts';
import type { AggregateName, Transaction, View } from '../engine/game.ts';
import type { Logged } from '../realtime/log.ts';

/** What a server's Pothos builder knows by name. Fields are not nullable unless they say so. */
export interface BuilderSettings {
  Context: Context;
  DefaultFieldNullability: false;
  Objects: {
    Player: View;
    Profile: PublicProfile;
    /** With `builtIn.rankings`, once a feature has `worldEvents`. */
    WorldEvent: Logged<WorldEvent>;
    /** With `builtIn.admin`, as is the next. Only the operator reaches them. */
    Admin: object;
    ManagedPlayer: View;
  };
  /** With `builtIn.battles`. */
  Interfaces: { Battle: Battle; BattleTurn: BattleTurn };
  Scalars: {
    ID: { Input: string; Output: string };
    /** Milliseconds since 1970 inside the server. */
    DateTime: { Input: number; Output: number };
    Date: { Input: string; Output: string };
    SafeInt: { Input: number; Output: number };
  };
}

/** For Pothos's own generic types. */
export type Types = PothosSchemaTypes.ExtendDefaultTypes<BuilderSettings>;
/** A GraphQL object type whose resolvers get a `Shape`. */
export type ObjectType<Shape> = ObjectRef<Types, Shape>;
/** A GraphQL interface whose resolvers get a `Shape`. */
export type InterfaceType<Shape> = InterfaceRef<Types, Shape>;
/** A GraphQL enum. */
export type EnumType<Value> = PothosSchemaTypes.EnumRef<Types, Value, Value>;
/** The `t` of a function that makes fields which several types share. */
export type FieldBuilder<Shape> = PothosSchemaTypes.ObjectFieldBuilder<Types, Shape>;
/** An argument that always has a value. */
export type RequiredArg<T> = ArgumentRef<Types, T>;
/** An argument that may be left out. */
export type OptionalArg<T> = ArgumentRef<Types, T | null | undefined>;

/** A refusal as plain data: GraphQL would take a returned Error for a thrown one. */
export interface Refused {
  refused: true;
  code: string;
  message: string;
  field: string | undefined;
}

/** A union of a success and `GameError`. */
export type ResultType<Success> = UnionRef<Types, Success | Refused>;

/** What the server reads from a field's `extensions`. */
export interface FieldExtensions {
  /** Only a caller with `ADMIN_KEY` may use it. For a mutation, `builder.adminCommand` also keys and audits. */
  admin?: boolean;
  /** On a subscription: an event reads the same for everyone. It runs once, with no caller, for all whom `subscribe` let in. */
  shared?: boolean;
  /**
   * On a subscription that follows a log, so that the client resumes it: the `argument` that takes the last cursor
   * (or number) seen, and the `field` of an event that gives it. `numberArgument` is another way to say where to begin,
   * which a cursor overrides. If leaving both out means "from now", `newest` is a query for that place.
   */
  resumes?: { argument: string; field: string; numberArgument?: string; newest?: string };
  /** On a list: how many items to reckon with in an operation's cost. Default: `first`, or else 10. Days `from` and `to` can make it fewer. */
  listSize?: number;
  /** What resolving the field once adds to an operation's cost. Default: 1, or 1,000 for a mutation. */
  cost?: number;
}

/** What a command's `decide` returns: its success without `player`, which the server fills in. */
export type Outcome<Success> = keyof Success extends 'player' ? unknown : Omit<Success, 'player'>;

/** The options of `builder.command`. */
export interface CommandField<Args extends InputFieldMap, Success> {
  description?: string;
  /** From `builder.result`. Default: `PlayerResult`. */
  type?: ResultType<Success>;
  /** `idempotencyKey` is added. */
  args?(t: PothosSchemaTypes.InputFieldBuilder<Types, 'Arg'>): Args;
  /**
   * How long its key is remembered: a day (the default), or as long as the player. `none` takes no key, for a
   * mutation whose arguments or outcome are secret, since a receipt would keep them. With `resolve`, also give `forever`
   * to its `act`.
   */
  key?: 'day' | 'forever' | 'none';
  /** What it adds to an operation's cost. Default: 1,000. */
  cost?: number;
  /** The aggregate that `decide` changes, which must follow from the arguments alone. Default: the caller's player. */
  on?(args: InputShapeFromFields<Args>): AggregateName;
  /**
   * The command as one commit, which needs a full session's token and happens once for each key. It applies the
   * rules, and throws a refusal to change nothing. It may run again, so it acts only through `tx`. What it returns
   * is JSON, since a repeat is answered with it.
   */
  decide?(
    tx: Transaction,
    args: InputShapeFromFields<Args>,
    caller: View,
  ): NoInfer<Outcome<Success> | Promise<Outcome<Success>>>;
  /** In place of `decide`, for several steps or no token. Its `act` or `actOn` checks the token and the key. */
  resolve?(args: InputShapeFromFields<Args> & Keyed, context: Context): NoInfer<Promise<Success>>;
}

/** The options of `builder.adminCommand`. */
export interface AdminCommandField<Args extends InputFieldMap, Success> {
  description?: string;
  /** From `builder.result`. Default: `DoneResult`. */
  type?: ResultType<Success>;
  /** `reason` and `idempotencyKey` are added. */
  args?(t: PothosSchemaTypes.InputFieldBuilder<Types, 'Arg'>): Args;
  /** `none` takes no key, for a mutation whose outcome is secret. */
  key?: 'day' | 'none';
  /** The aggregate that `decide` changes. A player who is gone is refused with NOT_FOUND. */
  on(args: InputShapeFromFields<Args>): AggregateName;
  /** As a command's. It returns the whole success, as JSON. */
  decide(tx: Transaction, args: InputShapeFromFields<Args>): NoInfer<Success | Promise<Success>>;
  /** What the audit log says beside the mutation's name, the player and the reason. It is kept for good. */
  details?(args: InputShapeFromFields<Args>, success: NoInfer<Success>): string;
}

/** One server's Pothos builder, with what Tallgrass adds to it. */
export interface Builder extends PothosSchemaTypes.SchemaBuilder<Types> {
  /** Adds a mutation that takes an `idempotencyKey`, and answers a refusal with a `GameError`. */
  command<Args extends InputFieldMap = Record<never, never>, Success extends object = { player: View }>(
    name: string,
    options: CommandField<Args, Success>,
  ): void;
  /** Adds a mutation that needs `ADMIN_KEY`, is safe to repeat, and is in the audit log once if it acts. */
  adminCommand<Args extends InputFieldMap = Record<never, never>, Success extends object = { id: string }>(
    name: string,
    options: AdminCommandField<Args, Success>,
  ): void;
  /** Adds an event's type to `PlayerEvent`. Fields of one name need one type across events, to be selected together. */
  event<Facts extends object>(
    kind: EventKind<Facts>,
    description: string,
    fields?: ObjectFieldsShape<Types, Facts>,
  ): void;
  /** Makes `NameSuccess`, and `union NameResult = NameSuccess | GameError`. */
  result<Success extends object>(
    name: string,
    description: string,
    fields: ObjectFieldsShape<Types, Success>,
  ): ResultType<Success>;
  /** An enum from a table of its values and their descriptions. */
  enumOf<Value extends string>(
    name: string,
    description: string,
    values: Record<Value, string>,
  ): EnumType<Value>;
  /** Makes the Relay types `NameConnection` and `NameEdge`. */
  connection<T>(nodeType: ObjectType<T> | InterfaceType<T>): ObjectType<Page<T>>;
  /** The argument `first`. */
  firstArg(): { first: OptionalArg<number> };
  /** The arguments `first` and `after`. */
  pageArgs(): { first: OptionalArg<number>; after: OptionalArg<string> };
  /** For a command that deletes something. */
  readonly DoneResult: ResultType<{ id: string }>;
  /** What all the features of this server have declared, for those that serve it. */
  readonly declared: {
    /** Their names. */
    readonly features: readonly string[];
    readonly scopes: readonly Scope[];
    readonly battles: readonly BattleKind[];
    readonly boards: readonly Board[];
    readonly groups: readonly GroupKind[];
    readonly worldStats: readonly WorldStat[];
    readonly worldEvents: readonly WorldEventKind[];
  };
}

/** Gives a GraphQL type as one server's builder has it. */
export type SharedType<Ref> = (builder: Builder) => Ref;

/** Lets several files or features use a GraphQL type: it is made once for each server, when it is first asked for. */
export function defineType<Ref>(make: (builder: Builder) => Ref): SharedType<Ref> {
  const made = new WeakMap<Builder, Ref>();
  return (builder) => {
    if (!made.has(builder)) made.set(builder, make(builder));
    return made.get(builder) as Ref;
  };
}
