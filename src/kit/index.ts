// All that a feature can use, built-in or not. The `tallgrass` entry exports it, so all of it is public.

export { type AuditEntry, auditPage } from '../core/admin/audit.ts';
export { countAttempt } from '../core/attempts.ts';
export type { Battle, BattleKind, BattleStatus, BattleTurn } from '../core/battles.ts';
export type { Group, GroupKind } from '../core/boards/groups.ts';
export type { Period } from '../core/boards/periods.ts';
export {
  type BoardPage,
  type BoardQuery,
  type BoardRow,
  boardPageOf,
  rankOf,
  readBoard,
  watchBoard,
} from '../core/boards/rows.ts';
export {
  addToPeriods,
  type Board,
  defineBoard,
  setInGroup,
  setStanding,
  standingCleared,
  standingOf,
} from '../core/boards/standings.ts';
export { type Action, act, actOn, type Keyed } from '../core/commands.ts';
export type { Caller, Context } from '../core/context.ts';
export {
  collectionPage,
  type Edge,
  indexPage,
  keyAfter,
  mapPage,
  type Page,
  type PageArgs,
  pageSize,
  toPage,
} from '../core/paging.ts';
export { hasFullToken, isOwnSession, optionalViewer, tokenOf, viewer } from '../core/players/access.ts';
export { setBanned } from '../core/players/bans.ts';
export { chanceOf } from '../core/players/chance.ts';
export { createPlayer, type NewPlayer, playerCreated, startPlayer } from '../core/players/creation.ts';
export { erasePlayer, markDeleted, playerDeleted } from '../core/players/deletion.ts';
export { listPlayer, playerListed, searchPlayers } from '../core/players/directory.ts';
export { defineEvent, type EventKind, emit, type PlayerEvent } from '../core/players/events.ts';
export { isSearchComplete } from '../core/players/older-players.ts';
export {
  checkPlayerName,
  findPlayer,
  isBanned,
  isGone,
  loadPublicProfile,
  NAMES,
  type PlayerProfile,
  type PublicProfile,
  playerAggregate,
  profileOf,
  publicProfile,
  todayOf,
} from '../core/players/profile.ts';
export { defineScope, type Scope } from '../core/players/scopes.ts';
export { nextSerial } from '../core/players/serials.ts';
export {
  endOtherSessions,
  endSessions,
  liveSessions,
  MAX_SESSIONS,
  type NewSession,
  openSession,
  type Session,
  type SessionKind,
} from '../core/players/sessions.ts';
export { checkSignUp } from '../core/players/sign-up.ts';
export { updatePlayer } from '../core/players/update.ts';
export { addCoins, coinsOf } from '../core/players/wallet.ts';
export { sendOnWorldEvent } from '../core/world/alarms.ts';
export {
  defineWorldEvent,
  type News,
  type WorldEvent,
  type WorldEventKind,
  worldFactsOf,
} from '../core/world/events.ts';
export { watchLatestWorldEvents, watchWorldEvents } from '../core/world/feed.ts';
export { announce } from '../core/world/log.ts';
export { readWorldEvents, type WorldFilter, type WorldPage } from '../core/world/reading.ts';
export {
  countInWorld,
  defineWorldStat,
  type WorldStat,
  type WorldTotals,
  watchWorldTotals,
  worldDays,
  worldTotals,
} from '../core/world/totals.ts';
export { defineAggregate } from '../engine/aggregate-kinds.ts';
export type {
  AggregateKind,
  AggregateName,
  Change,
  Done,
  Game,
  Hook,
  Indexed,
  ItemAddress,
  Login,
  Message,
  SignUp,
  Task,
  Transaction,
  View,
} from '../engine/game.ts';
export { defineHook, defineMessage, defineTask, type Handler, on, outside } from '../engine/handlers.ts';
export {
  type Collection,
  defineCollection,
  defineFamily,
  defineIndex,
  defineLog,
  definePart,
  type Family,
  type Index,
  type Part,
} from '../engine/storage.ts';
export {
  type AdminCommandField,
  type Builder,
  type BuilderSettings,
  type CommandField,
  defineType,
  type EnumType,
  type FieldBuilder,
  type FieldExtensions,
  type InterfaceType,
  type ObjectType,
  type OptionalArg,
  type Outcome,
  type Refused,
  type RequiredArg,
  type ResultType,
  type SharedType,
  type Types,
} from '../graphql/builder.ts';
export { type Clock, DAY, HOUR, MINUTE, SECOND } from '../kernel/clock.ts';
export { addDays, checkDaySpan, dayOf, dayRange, mondayOf } from '../kernel/days.ts';
export type { Declaration } from '../kernel/declaration.ts';
export {
  ApiError,
  type ApiErrorCode,
  badInput,
  isUnavailable,
  rateLimited,
  unavailable,
} from '../kernel/errors.ts';
export { digest } from '../kernel/hash.ts';
export {
  isRandomId,
  keyNumber,
  numberKey,
  ownedId,
  parseOwnedId,
  randomId,
  readRandomId,
} from '../kernel/ids.ts';
export { checkName, checkRange, invalid, isLongerThan, MAX_NAME_LENGTH } from '../kernel/input.ts';
export type { Logger } from '../kernel/log.ts';
export { looksOf } from '../kernel/looks.ts';
export type { Random } from '../kernel/random.ts';
export { defineRefusal, Refusal, type RefusalCode, refuse } from '../kernel/refusals.ts';
export { defineRules, type Rules, type RulesSection } from '../kernel/rules.ts';
export { checkTimeZone } from '../kernel/time-zone.ts';
export type { LiveList } from '../realtime/live-lists.ts';
export type { Log, Logged, Timed } from '../realtime/log.ts';
export type { Pass } from '../realtime/passes.ts';
export { defineFeature, type Feature } from './feature.ts';
