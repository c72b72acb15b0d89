import { engineOf } from '../../engine/engine.ts';
import type { Game } from '../../engine/game.ts';
import { type Declaration, declare, SCOPE_NAME } from '../../kernel/declaration.ts';
import { ApiError } from '../../kernel/errors.ts';
import type { Caller } from '../context.ts';
import type { EventKind } from './events.ts';

/** What a token can be limited to. All that is private is closed to such a token, unless one of its scopes names it. */
export interface Scope extends Declaration<'scope'> {
  readonly description: string;
  /** Root fields and fields of `Player`, such as `Mutation.recordEvent` and `Player.goals`. */
  readonly fields: readonly string[];
  /** What `playerEvents` shows of a player's feed. */
  readonly events: readonly EventKind[];
}

/** The caller of one root field, whose token may have scopes. */
export interface ScopedCaller extends Caller {
  asks: { root: string; playerFields: readonly string[] };
}

const OPEN_TO_ALL = new Set([
  'Query.me',
  'Subscription.playerEvents',
  ...[
    'id',
    'name',
    'timeZone',
    'dayStartHour',
    'today',
    'isSandbox',
    'coins',
    'rank',
    'sequence',
    'cursor',
  ].map((name) => `Player.${name}`),
]);

/** Makes a scope, such as `goals:read`, with all that those it `includes` cover. List it in the feature's `scopes`. */
export function defineScope(
  name: string,
  description: string,
  covers: { includes?: readonly Scope[]; fields?: readonly string[]; events?: readonly EventKind[] },
): Scope {
  const all = [covers, ...(covers.includes ?? [])];
  const fields = all.flatMap((scope) => scope.fields ?? []);
  const events = all.flatMap((scope) => scope.events ?? []);
  return declare('scope', name, { description, fields, events }, SCOPE_NAME);
}

/** A scope of a feature that is switched off covers nothing. */
function scopesNamed(game: Game, names: readonly string[]): Scope[] {
  return engineOf(game)
    .registry.all<Scope>('scope')
    .filter(({ name }) => names.includes(name));
}

export function eventsCoveredBy(game: Game, names: readonly string[]): Set<string> {
  return new Set(scopesNamed(game, names).flatMap(({ events }) => events.map(({ name }) => name)));
}

/** Throws unless the scopes cover all that the caller asks. `isRootOpen`: any token may use this root field. */
export function checkScopes(game: Game, caller: Caller, names: readonly string[], isRootOpen: boolean): void {
  const { asks } = caller as Partial<ScopedCaller>;
  const scopes = scopesNamed(game, names);
  const asked = asks ? [...(isRootOpen ? [] : [asks.root]), ...asks.playerFields] : ['this field'];
  const closed = asked.find(
    (field) => !OPEN_TO_ALL.has(field) && !scopes.some(({ fields }) => fields.includes(field)),
  );
  if (closed === undefined) return;
  throw new ApiError(
    'FORBIDDEN',
    `This token has the scopes ${names.join(', ')}, which do not cover ${closed}.`,
    {
      reason: 'OUT_OF_SCOPE',
    },
  );
}
