import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** A calendar day, as `YYYY-MM-DD`. */
  Date: { input: string; output: string; }
  /** A moment in RFC 3339, such as `2026-03-29T09:30:00Z`. Input needs an offset; output is in UTC. */
  DateTime: { input: string; output: string; }
  /** A whole JSON number up to 2^53 - 1, for values that outgrow the 32 bits of `Int`. */
  SafeInt: { input: number; output: number; }
};

/** What only the operator sees. */
export type Admin = {
  /** All that the operator has done, newest first. */
  auditLog: AuditEntryConnection;
  /** False while the players of an older release are still being listed. Their ids are found anyway. */
  isSearchComplete: Scalars['Boolean']['output'];
  /** Newest first, with banned and sandbox players. */
  players: ManagedPlayerConnection;
  /** Oldest first. */
  webhooks: Array<Webhook>;
};


/** What only the operator sees. */
export type AdminAuditLogArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** What only the operator sees. */
export type AdminPlayersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
};

/** One thing that the operator did. */
export type AuditEntry = {
  /** The mutation, such as `adminBanPlayer`. */
  action: Scalars['String']['output'];
  /** When. */
  at: Scalars['DateTime']['output'];
  /** Such as the amount, or the new name. */
  details?: Maybe<Scalars['String']['output']>;
  /** Unique. */
  id: Scalars['ID']['output'];
  /** That player as they are now. Null once they are deleted. */
  player?: Maybe<ManagedPlayer>;
  /** Whom it was done to, if to a player. */
  playerId?: Maybe<Scalars['ID']['output']>;
  /** As the operator gave it. */
  reason?: Maybe<Scalars['String']['output']>;
};

/** One page of a list of `AuditEntry`. */
export type AuditEntryConnection = {
  /** The items, each with its cursor. */
  edges: Array<AuditEntryEdge>;
  /** The items. */
  nodes: Array<AuditEntry>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `AuditEntry` with its place in the list. */
export type AuditEntryEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: AuditEntry;
};

/** The balls of one kind in a bag. */
export type BallCount = {
  /** The kind. */
  ball: BallKind;
  /** How many. */
  count: Scalars['Int']['output'];
};

/** A kind of ball. At full HP, `chance = base − base × level / 100 + 0.05`. */
export type BallKind =
  /** A base rate of 1.6 against a base speed of 100 or more, else 0.4. */
  | 'FAST'
  /** A base rate of 0.6. */
  | 'GREAT'
  /** A base rate of 0.4, and the catch is restored to full HP. */
  | 'HEAL'
  /** Better than a Poké Ball from 200 kg up, and worse under 100 kg. */
  | 'HEAVY'
  /** Always catches. */
  | 'MASTER'
  /** A base rate of 0.4. */
  | 'POKE'
  /** A base rate of 0.8. */
  | 'ULTRA';

/** How likely a ball is to catch right now. */
export type BallOdds = {
  /** The kind of ball. */
  ball: BallKind;
  /** From 0 to 1. It rises as the Pokémon weakens. */
  chance: Scalars['Float']['output'];
};

/** A kind of ball on sale. */
export type BallOffer = {
  /** The kind. */
  ball: BallKind;
  /** What it is good for. */
  description: Scalars['String']['output'];
  /** Its name, to show. */
  name: Scalars['String']['output'];
  /** In coins, for one. */
  price: Scalars['Int']['output'];
};

/** The trainer threw a ball. After a catch, `PokemonCaught` follows. */
export type BallThrown = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The kind. */
  ball: BallKind;
  /** How many of that kind the bag then held. */
  ballsLeft: Scalars['Int']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Set if the turn ended the battle. */
  outcome?: Maybe<WildOutcome>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The number of the turn. */
  turnNumber: Scalars['Int']['output'];
};

/** The trainer bought balls. */
export type BallsBought = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The kind. */
  ball: BallKind;
  /** How many of that kind the bag then held. */
  ballsLeft: Scalars['Int']['output'];
  /** The balance afterwards. */
  coins: Scalars['SafeInt']['output'];
  /** How many were bought. */
  count: Scalars['Int']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A species' strengths, before level. */
export type BaseStats = {
  /** Raises the damage that it deals. */
  attack: Scalars['Int']['output'];
  /** Lowers the damage that it takes. */
  defense: Scalars['Int']['output'];
  /** Sets `maxHp`. */
  hp: Scalars['Int']['output'];
  /** For reference: no rule uses it. */
  specialAttack: Scalars['Int']['output'];
  /** For reference: no rule uses it. */
  specialDefense: Scalars['Int']['output'];
  /** From 100 up, a Fast Ball works four times as well. */
  speed: Scalars['Int']['output'];
};

/** A wild battle or a duel, which anyone who has its id can watch, or a raid, which is its guild's own. */
export type Battle = {
  /** Pass it to `battle` or `battleTurns`. */
  id: Scalars['ID']['output'];
  /** How far it has come. */
  status: BattleStatus;
  /** The number of its newest turn. */
  turnCount: Scalars['Int']['output'];
  /** Its turns, oldest first. */
  turns: Array<BattleTurn>;
};


/** A wild battle or a duel, which anyone who has its id can watch, or a raid, which is its guild's own. */
export type BattleTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** How far a battle has come. */
export type BattleStatus =
  /** Being fought. */
  | 'ACTIVE'
  /** Finished. It can still be read and replayed for a while. */
  | 'OVER'
  /** A duel that waits for its second player. */
  | 'WAITING';

/** One step of a battle, as it was then. It reads the same for every viewer, live or replayed. */
export type BattleTurn = {
  /** When it was played. */
  at: Scalars['DateTime']['output'];
  /** The battle that it belongs to. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `battleTurns` to resume. */
  cursor: Scalars['String']['output'];
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. */
  number: Scalars['Int']['output'];
};

/** One of the caller's fighters. It is private, until a copy of it enters a duel. */
export type Character = {
  /** The damage that its attack deals, before the target's defense. */
  attackPower: Scalars['Int']['output'];
  /** It never changes. */
  class: CharacterClass;
  /** Taken off all damage, which is still at least 1. */
  defense: Scalars['Int']['output'];
  /** From 0 to `maxHealth`. */
  health: Scalars['Int']['output'];
  /** Pass it as `characterId`. */
  id: Scalars['ID']['output'];
  /** Whether its health is above 0. */
  isAlive: Scalars['Boolean']['output'];
  /** Null for a class that casts no spells. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** Its health when rested. */
  maxHealth: Scalars['Int']['output'];
  /** Its mana when rested. */
  maxMana?: Maybe<Scalars['Int']['output']>;
  /** Not unique. */
  name: Scalars['String']['output'];
  /** Such as `Thorin [Warrior] - HP: 150, ATK: 20, DEF: 15`. */
  summary: Scalars['String']['output'];
};

/** A character attacked. If it had a target, `CharacterDamaged` follows. */
export type CharacterAttacked = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** Decides a character's stats and abilities. */
export type CharacterClass =
  /** Health 100, attack 25, defense 10. */
  | 'ARCHER'
  /** Health 80, attack 35, defense 5. Casts spells, with 100 mana. Heals. */
  | 'MAGE'
  /** Health 150, attack 20, defense 15. */
  | 'WARRIOR';

/** The player made a character. */
export type CharacterCreated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Its class. */
  characterClass: CharacterClass;
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Its name. */
  characterName: Scalars['String']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A character took damage. */
export type CharacterDamaged = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The player deleted a character. */
export type CharacterDeleted = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The id that it had. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A character healed itself. */
export type CharacterHealed = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A character got back all its health and mana. */
export type CharacterRested = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A day's check-ins. One is a goal's first record for the day, made on that day or the next. */
export type CheckInDay = {
  /** The day. */
  day: Scalars['Date']['output'];
  /** The goals whose records count on the CHECK_INS boards. */
  goalIds: Array<Scalars['ID']['output']>;
  /** How many can count, and how many can pay. */
  limit: Scalars['Int']['output'];
  /** How many have paid a candy and struck a blow. An undo takes neither back. */
  paid: Scalars['Int']['output'];
};

/** One of a checklist's numbers in a save file. */
export type ChecklistField =
  /** What completing it pays. */
  | 'BONUS'
  /** The number of records so far. */
  | 'DONE'
  /** What each record pays. */
  | 'POINTS'
  /** The number of records that complete it. */
  | 'TARGET';

/** A goal that is done a set number of times. */
export type ChecklistGoal = Goal & {
  /** Paid once, with the record that completes it. */
  bonus: Scalars['Int']['output'];
  /** Each day of a span of up to 366, in order, by the schedule that it has now. */
  days: Array<GoalDay>;
  /** Empty if there is none. */
  description: Scalars['String']['output'];
  /** As a line of a list: `[ ] Swim (Ten laps) -- Completed 2/3`. */
  details: Scalars['String']['output'];
  /** Its records that stand, plus any progress from a save file. */
  done: Scalars['Int']['output'];
  /** Pass it to `recordEvent`. */
  id: Scalars['ID']['output'];
  /** An archived goal is never due, and takes no record. */
  isArchived: Scalars['Boolean']['output'];
  /** A complete goal takes no more records. */
  isComplete: Scalars['Boolean']['output'];
  /** It never changes. */
  kind: GoalKind;
  /** The one for an undo button: the last to be made that stands, whichever day it is for. Past the last five, the latest by `occurredAt`. */
  lastRecord?: Maybe<GoalRecord>;
  /** Exactly as it was given. */
  name: Scalars['String']['output'];
  /** What the next record pays, without any bonus. */
  points: Scalars['Int']['output'];
  /** Its history, the latest `occurredAt` first. */
  records: GoalRecordConnection;
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Of this goal alone. */
  streak: Streak;
  /** The `done` that completes it. */
  target: Scalars['Int']['output'];
  /** How it stands on the player's today. */
  today: GoalDay;
};


/** A goal that is done a set number of times. */
export type ChecklistGoalDaysArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** A goal that is done a set number of times. */
export type ChecklistGoalRecordsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** The operator gave or took coins. */
export type CoinsGranted = PlayerEvent & {
  /** Below 0 if they were taken. */
  amount: Scalars['Int']['output'];
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The balance afterwards. */
  coins: Scalars['SafeInt']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `CombatSuccess`, or the reason why not. */
export type CombatResult = CombatSuccess | GameError;

/** A character acted, or something happened to it. */
export type CombatSuccess = {
  /** The character as it is now. */
  character: Character;
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Of an attack, as it is now. */
  target?: Maybe<Character>;
};

/** What a fighter suffers from in a tactical duel. */
export type Condition =
  /** Its next move has half the power. */
  | 'DAZED'
  /** The next blow on it has twice the power. */
  | 'MARKED';

/** A new goal. A checklist needs `target`; its `bonus` is 0 unless given. */
export type CreateGoalInput = {
  /** For a checklist only: paid on completion, in the same range as `points`. */
  bonus?: InputMaybe<Scalars['Int']['input']>;
  /** Any text of up to 1,000 characters. */
  description?: Scalars['String']['input'];
  /** It cannot be changed later. */
  kind: GoalKind;
  /** Any text of up to 200 characters that is not blank. */
  name: Scalars['String']['input'];
  /** What a record pays: 0 to 1,000,000, unless the rules file says otherwise. */
  points: Scalars['Int']['input'];
  /** Not for a simple goal. Default: every day. */
  schedule?: InputMaybe<ScheduleInput>;
  /** For a checklist only: the number of records that complete it, 1 to 1,000,000. */
  target?: InputMaybe<Scalars['Int']['input']>;
};

/** What all goals paid on one day. */
export type DayPoints = {
  /** The calendar day. */
  day: Scalars['Date']['output'];
  /** Bonuses included, and undone records not. */
  points: Scalars['SafeInt']['output'];
};

/** A day of a goal was skipped, or its skip taken back. */
export type DaySkipped = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The day. */
  day: Scalars['Date']['output'];
  /** The goal. */
  goalId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** False if the skip was taken back. */
  isSkipped: Scalars['Boolean']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The goal's streak afterwards. */
  streak: Streak;
};

/** A way to step on the map. */
export type Direction =
  /** y + 1. */
  | 'DOWN'
  /** x − 1. */
  | 'LEFT'
  /** x + 1. */
  | 'RIGHT'
  /** y − 1. */
  | 'UP';

/** A `DoneSuccess`, or the reason why not. */
export type DoneResult = DoneSuccess | GameError;

/** It is done, and there is no more to show. */
export type DoneSuccess = {
  /** Of what was changed or removed, to evict it from a cache. */
  id: Scalars['ID']['output'];
};

/** A fight in turns between two teams of characters. Public. */
export type Duel = Battle & {
  /** Whose turn it is. Null unless the duel is ACTIVE. */
  activeFighter?: Maybe<Fighter>;
  /** When the turn is passed or, while WAITING, when the duel lapses. Null once it is over. */
  deadline?: Maybe<Scalars['DateTime']['output']>;
  /** Null until the end. */
  endReason?: Maybe<DuelEnd>;
  /** In a tactical duel that has begun, the percentage by which the power of the next move is multiplied. */
  fury?: Maybe<Scalars['Int']['output']>;
  /** Pass it to `battle` or `battleTurns`. */
  id: Scalars['ID']['output'];
  /** The only player who may join, if it was created with `opponentId`. */
  invitee?: Maybe<Profile>;
  /** All that the active fighter can do. Empty unless the duel is ACTIVE. */
  legalMoves: Array<DuelMove>;
  /** They never change. */
  rules: DuelRules;
  /** The creator's has index 0. There is no other until the duel begins. */
  sides: Array<DuelSide>;
  /** How far it has come. */
  status: BattleStatus;
  /** The number of its newest turn. */
  turnCount: Scalars['Int']['output'];
  /** Its turns, oldest first. */
  turns: Array<BattleTurn>;
  /** An index into `sides`. Null until the end, and if nobody won. */
  winningSide?: Maybe<Scalars['Int']['output']>;
};


/** A fight in turns between two teams of characters. Public. */
export type DuelTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** What a fighter does with its turn. */
export type DuelAction =
  /** Hits a living enemy. */
  | 'ATTACK'
  /** Tactical: a Mage spends 50 mana to hit a living enemy, and the others lightly. */
  | 'FIRESTORM'
  /** A Mage spends 25 mana to heal itself or a living teammate: by 20 in a classic duel. */
  | 'HEALING_LIGHT'
  /** Tactical: an Archer hits a living enemy lightly, and marks it. */
  | 'MARKING_SHOT'
  /** Tactical: a Warrior hits a living enemy lightly, and dazes it. */
  | 'SHIELD_BASH';

/** One page of a list of `Duel`. */
export type DuelConnection = {
  /** The items, each with its cursor. */
  edges: Array<DuelEdge>;
  /** The items. */
  nodes: Array<Duel>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** The player created a duel. */
export type DuelCreated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `Duel` with its place in the list. */
export type DuelEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Duel;
};

/** How a duel ended. */
export type DuelEnd =
  /** Turn 200 was played, and both sides still stood. */
  | 'DRAW'
  /** One side gave up, or its player was deleted. */
  | 'FORFEIT'
  /** One side had no living fighter left. */
  | 'KNOCKOUT'
  /** Nobody joined in time. */
  | 'LAPSED'
  /** One side missed three turns in a row. */
  | 'TIMEOUT'
  /** Its creator took it back before anyone joined, or its invitee declined. */
  | 'WITHDRAWN';

/** One of the player's duels ended, lapsed or was withdrawn. */
export type DuelEnded = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** The player's rating afterwards. */
  duelRating: Scalars['Int']['output'];
  /** How it ended. */
  endReason: DuelEnd;
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Null for an unrated duel. */
  ratingChange?: Maybe<Scalars['Int']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The player's index in the duel's `sides`. */
  side: Scalars['Int']['output'];
  /** Null if nobody won. */
  winningSide?: Maybe<Scalars['Int']['output']>;
};

/** A move that `playDuelTurn` would accept. */
export type DuelMove = {
  /** Pass it as `action`. */
  action: DuelAction;
  /** What it would do to its target, in English, short of a critical hit. */
  description: Scalars['String']['output'];
  /** Pass it as `targetId`. */
  targetId: Scalars['ID']['output'];
};

/** Another player created a classic duel that only this one may join. */
export type DuelOffered = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** When the offer lapses. */
  deadline: Scalars['DateTime']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `DuelSuccess`, or the reason why not. */
export type DuelResult = DuelSuccess | GameError;

/** Which rules a duel is played by. */
export type DuelRules =
  /** Attacks and Healing Light, with no luck. */
  | 'CLASSIC'
  /** Each class has a skill of its own, blows grow with every turn, and one in five is critical. */
  | 'TACTICAL';

/** One player, or the bot, with a team. */
export type DuelSide = {
  /** In the order in which they act. */
  fighters: Array<Fighter>;
  /** Whether the server plays this side. */
  isBot: Scalars['Boolean']['output'];
  /** Null for the bot. */
  player?: Maybe<Profile>;
  /** What the result did to the player's rating. Null until the end, and in an unrated duel. */
  ratingChange?: Maybe<Scalars['Int']['output']>;
};

/** One of the player's duels began. */
export type DuelStarted = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The player's index in the duel's `sides`. */
  side: Scalars['Int']['output'];
};

/** A duel has moved on. */
export type DuelSuccess = {
  /** The duel as it is now, after any answer by the bot. */
  duel: Duel;
};

/** One turn of a duel. Turn 1 is the start. */
export type DuelTurn = BattleTurn & {
  /** Who acts next; null at the end. */
  activeFighterId?: Maybe<Scalars['ID']['output']>;
  /** The fighter that acted, or missed its turn. */
  actorId?: Maybe<Scalars['ID']['output']>;
  /** The damage or the healing to the target, as the log gives it. */
  amount?: Maybe<Scalars['Int']['output']>;
  /** When it was played. */
  at: Scalars['DateTime']['output'];
  /** The battle that it belongs to. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `battleTurns` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the next turn; null at the end. */
  deadline?: Maybe<Scalars['DateTime']['output']>;
  /** Null for the start, a missed turn, and an end without a blow. */
  duelAction?: Maybe<DuelAction>;
  /** Set on the final turn. */
  endReason?: Maybe<DuelEnd>;
  /** As they stood after this turn, side 0's first. */
  fighters: Array<FighterState>;
  /** In a tactical duel that has begun, the percentage by which the power of the next move is multiplied. */
  fury?: Maybe<Scalars['Int']['output']>;
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. */
  number: Scalars['Int']['output'];
  /** The fighter that was hit or healed. */
  targetId?: Maybe<Scalars['ID']['output']>;
  /** Set on a final turn that has a winner. */
  winningSide?: Maybe<Scalars['Int']['output']>;
};

/** It became the player's turn in a duel. */
export type DuelTurnStarted = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** When the turn is passed. */
  deadline: Scalars['DateTime']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** The fighter that is to act. */
  fighterId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** Pass it as `expectedTurn`. */
  turnNumber: Scalars['Int']['output'];
};

/** A goal that is never complete. */
export type EternalGoal = Goal & {
  /** Each day of a span of up to 366, in order, by the schedule that it has now. */
  days: Array<GoalDay>;
  /** Empty if there is none. */
  description: Scalars['String']['output'];
  /** As a line of a list: `[ ] Swim (Ten laps) -- Completed 2/3`. */
  details: Scalars['String']['output'];
  /** Pass it to `recordEvent`. */
  id: Scalars['ID']['output'];
  /** An archived goal is never due, and takes no record. */
  isArchived: Scalars['Boolean']['output'];
  /** A complete goal takes no more records. */
  isComplete: Scalars['Boolean']['output'];
  /** It never changes. */
  kind: GoalKind;
  /** The one for an undo button: the last to be made that stands, whichever day it is for. Past the last five, the latest by `occurredAt`. */
  lastRecord?: Maybe<GoalRecord>;
  /** Exactly as it was given. */
  name: Scalars['String']['output'];
  /** What the next record pays, without any bonus. */
  points: Scalars['Int']['output'];
  /** Its history, the latest `occurredAt` first. */
  records: GoalRecordConnection;
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Of this goal alone. */
  streak: Streak;
  /** How it stands on the player's today. */
  today: GoalDay;
};


/** A goal that is never complete. */
export type EternalGoalDaysArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** A goal that is never complete. */
export type EternalGoalRecordsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** One way in which a species can evolve. */
export type Evolution = {
  /** What it becomes. */
  into: Species;
  /** From which it can. */
  level: Scalars['Int']['output'];
};

/** The forms in which goals can be saved. */
export type ExportFormat =
  /** The history, a record a row, for a spreadsheet. It cannot be imported. */
  | 'CSV'
  /** Everything, with the whole history. Past 16 MB, which an import would refuse, it is BAD_USER_INPUT. */
  | 'JSON'
  /** The save file: the score, then a goal a line. It has no history, schedules or archiving. */
  | 'TEXT';

/** A character's copy inside one duel, as it is now. The original does not change. */
export type Fighter = {
  /** The damage that its attack deals, before the target's defense. */
  attackPower: Scalars['Int']['output'];
  /** It never changes. */
  class: CharacterClass;
  /** None in a classic duel. */
  conditions: Array<Condition>;
  /** Taken off all damage, which is still at least 1. */
  defense: Scalars['Int']['output'];
  /** From 0 to `maxHealth`. */
  health: Scalars['Int']['output'];
  /** Its own, not the character's. Pass it as `targetId`. */
  id: Scalars['ID']['output'];
  /** Whether its health is above 0. */
  isAlive: Scalars['Boolean']['output'];
  /** Null for a class that casts no spells. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** Its health when rested. */
  maxHealth: Scalars['Int']['output'];
  /** Its mana when rested. */
  maxMana?: Maybe<Scalars['Int']['output']>;
  /** Not unique. */
  name: Scalars['String']['output'];
};

/** A fighter after one turn. It has no `id`, so a replay leaves cached fighters alone. */
export type FighterState = {
  /** Its conditions then. */
  conditions: Array<Condition>;
  /** The id of the `Fighter`. */
  fighterId: Scalars['ID']['output'];
  /** Its health then. */
  health: Scalars['Int']['output'];
  /** Its mana then; null for a class that has none. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** An index into the duel's `sides`. */
  side: Scalars['Int']['output'];
};

/** A refusal by the rules. Nothing has changed: no state, no event, no random draw. */
export type GameError = {
  /** The reason, for programs. */
  code: GameErrorCode;
  /** The argument at fault, if one is. */
  field?: Maybe<Scalars['String']['output']>;
  /** The reason, for people. */
  message: Scalars['String']['output'];
};

/** Why the rules refused a command. */
export type GameErrorCode =
  /** The record was undone before. */
  | 'ALREADY_UNDONE'
  /** The bag has no room for that many balls. */
  | 'BAG_FULL'
  /** The tile is blocked or off the map, or a journey would start away from the camp. */
  | 'BLOCKED'
  /** The one who would act has no health left. */
  | 'DEFEATED'
  /** The duel is not in a state that allows this. */
  | 'DUEL_NOT_OPEN'
  /** An archived goal takes no records. */
  | 'GOAL_ARCHIVED'
  /** A complete goal takes no more records. */
  | 'GOAL_COMPLETE'
  /** The key was used before, for a different request. */
  | 'IDEMPOTENCY_KEY_REUSED'
  /** An argument is out of range, blank, too long or makes no sense here. */
  | 'INVALID_INPUT'
  /** Not during a wild battle. */
  | 'IN_BATTLE'
  /** The player already has as many of these as the game allows. */
  | 'LIMIT_REACHED'
  /** It needs more species owned, or a higher level. */
  | 'LOCKED'
  /** That class cannot do that. */
  | 'MISSING_ABILITY'
  /** That takes more candy than the player has. */
  | 'NOT_ENOUGH_CANDY'
  /** The price is more than the player has. */
  | 'NOT_ENOUGH_COINS'
  /** The spell costs more mana than the caster has. */
  | 'NOT_ENOUGH_MANA'
  /** An id names nothing, or something that is not the caller's. */
  | 'NOT_FOUND'
  /** Only during a wild battle. */
  | 'NOT_IN_BATTLE'
  /** Only the guild's owner may do that. */
  | 'NOT_OWNER'
  /** The other side is to play. */
  | 'NOT_YOUR_TURN'
  /** The bag has no ball of that kind. */
  | 'NO_SUCH_BALL'
  /** The battle is no longer at `expectedTurn`, or is not the one that `battleId` names. */
  | 'STALE_TURN'
  /** The text holds nothing that can be imported. */
  | 'UNREADABLE_FILE'
  /** Another player has that username. */
  | 'USERNAME_TAKEN'
  /** The username or the password is wrong. */
  | 'WRONG_CREDENTIALS';

/** Something to do in real life, which pays points and as many coins. Only its player sees it. */
export type Goal = {
  /** Each day of a span of up to 366, in order, by the schedule that it has now. */
  days: Array<GoalDay>;
  /** Empty if there is none. */
  description: Scalars['String']['output'];
  /** As a line of a list: `[ ] Swim (Ten laps) -- Completed 2/3`. */
  details: Scalars['String']['output'];
  /** Pass it to `recordEvent`. */
  id: Scalars['ID']['output'];
  /** An archived goal is never due, and takes no record. */
  isArchived: Scalars['Boolean']['output'];
  /** A complete goal takes no more records. */
  isComplete: Scalars['Boolean']['output'];
  /** It never changes. */
  kind: GoalKind;
  /** The one for an undo button: the last to be made that stands, whichever day it is for. Past the last five, the latest by `occurredAt`. */
  lastRecord?: Maybe<GoalRecord>;
  /** Exactly as it was given. */
  name: Scalars['String']['output'];
  /** What the next record pays, without any bonus. */
  points: Scalars['Int']['output'];
  /** Its history, the latest `occurredAt` first. */
  records: GoalRecordConnection;
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Of this goal alone. */
  streak: Streak;
  /** How it stands on the player's today. */
  today: GoalDay;
};


/** Something to do in real life, which pays points and as many coins. Only its player sees it. */
export type GoalDaysArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** Something to do in real life, which pays points and as many coins. Only its player sees it. */
export type GoalRecordsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** One page of a list of `Goal`. */
export type GoalConnection = {
  /** The items, each with its cursor. */
  edges: Array<GoalEdge>;
  /** The items. */
  nodes: Array<Goal>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A goal was set. */
export type GoalCreated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** What completing it pays; 0 unless it is a checklist. */
  bonus: Scalars['Int']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its description. */
  description: Scalars['String']['output'];
  /** As a line of a list. */
  details: Scalars['String']['output'];
  /** A checklist's progress. */
  done?: Maybe<Scalars['Int']['output']>;
  /** The goal. */
  goalId: Scalars['ID']['output'];
  /** Its kind. */
  goalKind: GoalKind;
  /** Its name. */
  goalName: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Whether it was archived. */
  isArchived: Scalars['Boolean']['output'];
  /** Whether it was complete. */
  isComplete: Scalars['Boolean']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** What a record pays. */
  points: Scalars['Int']['output'];
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** A checklist's target. */
  target?: Maybe<Scalars['Int']['output']>;
};

/** One goal on one calendar day. */
export type GoalDay = {
  /** The day. */
  day: Scalars['Date']['output'];
  /** Whether a record for it stands. */
  isDone: Scalars['Boolean']['output'];
  /** Whether the schedule asks for it, done or skipped or not. With `timesPerWeek`, whether its week still lacks days. Never for an archived or a complete goal. */
  isDue: Scalars['Boolean']['output'];
  /** Whether it is skipped, and no record counts in place of the skip. */
  isSkipped: Scalars['Boolean']['output'];
  /** The latest record for it that stands: the one to undo. */
  lastRecord?: Maybe<GoalRecord>;
  /** With `timesPerWeek`: how many days of its week are done or skipped. */
  weekTotal?: Maybe<Scalars['Int']['output']>;
};

/** A goal and its records were deleted. */
export type GoalDeleted = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The id that it had. */
  goalId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `Goal` with its place in the list. */
export type GoalEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Goal;
};

/** How a goal pays, and when it is complete. */
export type GoalKind =
  /** Pays its points every time, and its bonus with the record that reaches its target. */
  | 'CHECKLIST'
  /** Pays its points every time, and is never complete. */
  | 'ETERNAL'
  /** Pays its points once, and is then complete. */
  | 'SIMPLE';

/** One time that a goal was done, and what it paid. */
export type GoalRecord = {
  /** For completing a checklist. It is lost if another undo reopens that. */
  bonus: Scalars['Int']['output'];
  /** Its calendar day, for good: a change of zone or of `dayStartHour` does not move it. */
  day: Scalars['Date']['output'];
  /** Pass it to `undoRecord`. */
  id: Scalars['ID']['output'];
  /** When it was done. */
  occurredAt: Scalars['DateTime']['output'];
  /** All that it paid, `bonus` included. An undo takes back just this. */
  points: Scalars['Int']['output'];
  /** An undone record stays in the history and counts for nothing. */
  undone: Scalars['Boolean']['output'];
};

/** One page of a list of `GoalRecord`. */
export type GoalRecordConnection = {
  /** The items, each with its cursor. */
  edges: Array<GoalRecordEdge>;
  /** The items. */
  nodes: Array<GoalRecord>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `GoalRecord` with its place in the list. */
export type GoalRecordEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: GoalRecord;
};

/** A goal was done, and paid its points. */
export type GoalRecorded = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The bonus that it carried. */
  bonus: Scalars['Int']['output'];
  /** The balance afterwards. */
  coins: Scalars['SafeInt']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The day whose points changed. */
  day: Scalars['Date']['output'];
  /** A checklist's progress afterwards. */
  done?: Maybe<Scalars['Int']['output']>;
  /** The goal. */
  goalId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Whether the goal was complete afterwards. */
  isComplete: Scalars['Boolean']['output'];
  /** The player's level afterwards. */
  level: Scalars['Int']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** When it was done. */
  occurredAt: Scalars['DateTime']['output'];
  /** All that the record paid, `bonus` included. */
  points: Scalars['Int']['output'];
  /** The record. */
  recordId: Scalars['ID']['output'];
  /** The score afterwards. */
  score: Scalars['SafeInt']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The goal's streak afterwards. */
  streak: Streak;
};

/** A `GoalSuccess`, or the reason why not. */
export type GoalResult = GameError | GoalSuccess;

/** A goal was created or changed. */
export type GoalSuccess = {
  /** The goal, afterwards. */
  goal: Goal;
};

/** A goal was edited, archived or brought back. The fields are as they were afterwards. */
export type GoalUpdated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** What completing it pays; 0 unless it is a checklist. */
  bonus: Scalars['Int']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its description. */
  description: Scalars['String']['output'];
  /** As a line of a list. */
  details: Scalars['String']['output'];
  /** A checklist's progress. */
  done?: Maybe<Scalars['Int']['output']>;
  /** The goal. */
  goalId: Scalars['ID']['output'];
  /** Its kind. */
  goalKind: GoalKind;
  /** Its name. */
  goalName: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Whether it was archived. */
  isArchived: Scalars['Boolean']['output'];
  /** Whether it was complete. */
  isComplete: Scalars['Boolean']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** What a record pays. */
  points: Scalars['Int']['output'];
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** A checklist's target. */
  target?: Maybe<Scalars['Int']['output']>;
};

/** A file was imported. It may hold megabytes, so read the goals and `pointsByDay` again. */
export type GoalsImported = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** How many goals the file brought. */
  goalCount: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** After REPLACE, all earlier goals are gone. */
  importMode: ImportMode;
  /** The player's level afterwards. */
  level: Scalars['Int']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The score afterwards. */
  score: Scalars['SafeInt']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** Players who share boards and raids. It is private to them and to its wall token, and shows no goals. */
export type Guild = {
  /** Pass it to `guild`. */
  id: Scalars['ID']['output'];
  /** For `joinGuild`. It needs a member's full token. One with scopes gets it only from a guild's mutations. */
  joinCode?: Maybe<Scalars['String']['output']>;
  /** All its members who have a value, with all that they have done in the period. */
  leaderboard: Leaderboard;
  /** How many it has room for. */
  maxMembers: Scalars['Int']['output'];
  /** The longest-standing first. */
  members: Array<Profile>;
  /** Not unique. */
  name: Scalars['String']['output'];
  /** While its owner is banned, the longest-standing member who is not. */
  owner: Profile;
  /** The latest one. `battle` also has the one before. */
  raid?: Maybe<Raid>;
  /** The IANA zone that says which day, week and month are under way on its boards. */
  timeZone: Scalars['String']['output'];
};


/** Players who share boards and raids. It is private to them and to its wall token, and shows no goals. */
export type GuildLeaderboardArgs = {
  metric: Metric;
  period?: Period;
  previous?: Scalars['Boolean']['input'];
};

/** The player made or joined a guild. */
export type GuildJoined = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The guild. */
  guildId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The player left a guild, or was removed. */
export type GuildLeft = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The guild. */
  guildId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `GuildSuccess`, or the reason why not. */
export type GuildResult = GameError | GuildSuccess;

/** The guild has changed. */
export type GuildSuccess = {
  /** As it is now. A repeat by someone who has left since shows nothing that came after. */
  guild: Guild;
};

/** What becomes of the goals already there. */
export type ImportMode =
  /** They stay. The file's goals join them, and its score is added. */
  | 'MERGE'
  /** Loads a saved game: goals, history and score become the file's. Coins and ranks stay. */
  | 'REPLACE';

/** A `ImportSuccess`, or the reason why not. */
export type ImportResult = GameError | ImportSuccess;

/** A file was read. */
export type ImportSuccess = {
  /** Null if the file has none. */
  fileScore?: Maybe<Scalars['SafeInt']['output']>;
  /** In the order of the file. */
  goals: Array<ImportedGoal>;
  /** The caller, afterwards. */
  player: Player;
  /** By line. Show them to the player. */
  warnings: Array<ImportWarning>;
};

/** Something in a file that was left out or guessed, or that the player has already. */
export type ImportWarning = {
  /** Counted from 1; null if no one line is meant. */
  line?: Maybe<Scalars['Int']['output']>;
  /** What was left out or assumed, and why. */
  message: Scalars['String']['output'];
};

/** A goal as it was read from a file. */
export type ImportedGoal = {
  /** A checklist's bonus. */
  bonus?: Maybe<Scalars['Int']['output']>;
  /** Empty if the file has none. */
  description: Scalars['String']['output'];
  /** A checklist's progress. */
  done?: Maybe<Scalars['Int']['output']>;
  /** Whether it was saved as archived. */
  isArchived: Scalars['Boolean']['output'];
  /** Whether it was saved as complete. */
  isComplete: Scalars['Boolean']['output'];
  /** Its kind. */
  kind: GoalKind;
  /** Its name. */
  name: Scalars['String']['output'];
  /** What a record pays. */
  points: Scalars['Int']['output'];
  /** How many of its records stand. */
  recordCount: Scalars['Int']['output'];
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** How many days it skips. */
  skipCount: Scalars['Int']['output'];
  /** A checklist's target. */
  target?: Maybe<Scalars['Int']['output']>;
};

/** The best players by one metric. Banned players are on none, and sandbox players only on their guilds'. */
export type Leaderboard = {
  /** The period's first day. Null for all time. */
  from?: Maybe<Scalars['Date']['output']>;
  /** What they are ranked by. */
  metric: Metric;
  /** Highest first; ties in order of player id. */
  rows: Array<LeaderboardRow>;
  /** The period's last day. Null for all time. */
  to?: Maybe<Scalars['Date']['output']>;
};

/** One player's place on a leaderboard. */
export type LeaderboardRow = {
  /** Who holds the place. */
  player: Profile;
  /** From 1. Equal values share a rank: 1, 2, 2, 4. */
  rank: Scalars['Int']['output'];
  /** Their points, check-ins, species or rating. */
  value: Scalars['SafeInt']['output'];
};

/** The operator's own login: an OpenID provider. */
export type Login = {
  /** Of the web app, if that offers it. */
  clientId?: Maybe<Scalars['String']['output']>;
  /** Its URL. */
  issuer: Scalars['String']['output'];
};

/** What the operator may know of a player. Their goals are no part of it. */
export type ManagedPlayer = {
  /** Their balance. */
  coins: Scalars['SafeInt']['output'];
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** Whether they are banned. */
  isBanned: Scalars['Boolean']['output'];
  /** Made with a seed. */
  isSandbox: Scalars['Boolean']['output'];
  /** Shown to others. */
  name: Scalars['String']['output'];
  /** Their `score`. */
  score: Scalars['SafeInt']['output'];
  /** Null until they register. */
  username?: Maybe<Scalars['String']['output']>;
};

/** One page of a list of `ManagedPlayer`. */
export type ManagedPlayerConnection = {
  /** The items, each with its cursor. */
  edges: Array<ManagedPlayerEdge>;
  /** The items. */
  nodes: Array<ManagedPlayer>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `ManagedPlayer` with its place in the list. */
export type ManagedPlayerEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: ManagedPlayer;
};

/** What a leaderboard ranks players by. */
export type Metric =
  /** Goals ticked on their own day or the next, up to a few a day. Unlike points, they compare players. */
  | 'CHECK_INS'
  /** Their Elo rating, once they have finished a rated duel. */
  | 'DUEL_RATING'
  /** Points from goal records, which players report themselves. Imported points do not count. */
  | 'POINTS_EARNED'
  /** How many different species they have caught, or evolved into. */
  | 'SPECIES_CAUGHT';

/** A `MoveSuccess`, or the reason why not. */
export type MoveResult = GameError | MoveSuccess;

/** The trainer took a step. */
export type MoveSuccess = {
  /** The battle that it began, if any. */
  battle?: Maybe<WildBattle>;
  /** The caller as they are now. */
  player: Player;
  /** Where the step ended. */
  position: Position;
};

/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type Mutation = {
  /** Stops a player's tokens and subscriptions on every node, and hides them from boards and feeds. Needs ADMIN_KEY. */
  adminBanPlayer: DoneResult;
  /** Takes a player off a board. Earned points begin again from 0, and a rating from its start. Needs ADMIN_KEY. */
  adminClearStanding: DoneResult;
  /** Makes a code with which a registered player replaces their password, within 7 days. The player's feed tells of it. Needs ADMIN_KEY. */
  adminCreateRecoveryCode: RecoveryCodeResult;
  /** Has the world's events posted to a URL from now on, each at least once. At most 20 webhooks. Needs ADMIN_KEY. */
  adminCreateWebhook: WebhookResult;
  /** Deletes a player and all their data, for good, as `deletePlayer` does. Needs ADMIN_KEY. */
  adminDeletePlayer: DoneResult;
  /** Ends a webhook, with what it has not delivered. Needs ADMIN_KEY. */
  adminDeleteWebhook: DoneResult;
  /** Gives a player coins. They count on no board. Needs ADMIN_KEY. */
  adminGrantCoins: DoneResult;
  /** Changes the name that others see. The player can change it again. Needs ADMIN_KEY. */
  adminRenamePlayer: DoneResult;
  /** Lifts a ban. Their tokens, standings and news all come back. Needs ADMIN_KEY. */
  adminUnbanPlayer: DoneResult;
  /** Puts a goal away: it is never due and takes no record, and its history stays. Refusals: NOT_FOUND. */
  archiveGoal: GoalResult;
  /** Logs the character's attack, and deals its `attackPower` to a target. Refusal: DEFEATED. */
  attack: CombatResult;
  /** Spends coins on balls. Refusals: IN_BATTLE, BAG_FULL, NOT_ENOUGH_COINS. */
  buyBalls: PlayerResult;
  /** Spends mana on a spell. Refusals: DEFEATED, MISSING_ABILITY, NOT_ENOUGH_MANA. */
  castSpell: CombatResult;
  /** Replaces the password, and ends any recovery code and every other session, read-only ones too. Safe to repeat from the same session. */
  changePassword: PlayerResult;
  /** Makes a character, and logs its summary. Refusal: LIMIT_REACHED, at 50. */
  createCharacter: CombatResult;
  /** Opens a duel that waits for a second player, or starts one against the bot. Refusal: LIMIT_REACHED. */
  createDuel: DuelResult;
  /** Sets a goal. Refusals: LIMIT_REACHED, at 1,000 goals or 1 MB of save file. */
  createGoal: GoalResult;
  /** Makes a guild, with the caller as its owner. Refusals: LIMIT_REACHED, in 5 guilds. */
  createGuild: GuildResult;
  /** Makes a player at the camp, with a bag of balls. Needs no token, and returns one. FORBIDDEN unless sign-up is open. */
  createPlayer: SessionResult;
  /** Makes a token that can read and subscribe to all that the caller can, and change nothing. At most 20 at a time. */
  createReadToken: SessionResult;
  /** Makes a code to keep for when the password is forgotten. It lasts until the password changes. */
  createRecoveryCode: RecoveryCodeResult;
  /** Lets an EventSource, which cannot send a token, subscribe as the caller. A read-only token may ask too. */
  createStreamTicket: StreamTicketResult;
  /** Makes a token for a script, which can do only what its scopes cover. None covers the account itself. With read-only ones, at most 20 at a time. */
  createToken: SessionResult;
  /** Makes the guild's wall token, and ends the one before it. For its owner. Refusals: NOT_FOUND, NOT_OWNER. */
  createWallToken: WallTokenResult;
  /** The character loses `amount` less its defense, and at least 1. Health stops at 0. */
  damage: CombatResult;
  /** Turns an invitation down, which ends the duel as WITHDRAWN. Refusals: NOT_FOUND, DUEL_NOT_OPEN. */
  declineDuel: DuelResult;
  /** Deletes a character. Its copies in duels fight on. */
  deleteCharacter: DoneResult;
  /** Deletes a goal and its records. The score, the coins and `pointsByDay` stay. Refusals: NOT_FOUND. */
  deleteGoal: DoneResult;
  /** Deletes the caller and all their data, for good. Their unfinished duels are forfeited. */
  deletePlayer: DoneResult;
  /** Changes its species, which is then owned. Its id stays, and it costs nothing. Refusals: NOT_FOUND, IN_BATTLE; LOCKED, below the level. */
  evolvePokemon: PokemonResult;
  /** Joins the open duel of these rules and this team size whose host is nearest in rating, or else opens one. Refusal: LIMIT_REACHED. */
  findDuel: DuelResult;
  /** Leaves the battle. Refusals: NOT_IN_BATTLE, STALE_TURN. */
  flee: WildTurnResult;
  /** Gives a duel up, or withdraws it if nobody has joined. Refusal: DUEL_NOT_OPEN, if it is over. */
  forfeitDuel: DuelResult;
  /** Makes another member the owner. For its owner. Refusals: NOT_FOUND, NOT_OWNER. */
  handOverGuild: GuildResult;
  /** The character heals itself, up to its `maxHealth`. Refusals: DEFEATED, MISSING_ABILITY. */
  heal: CombatResult;
  /** Loads goals, all or none, from a JSON export or a save file of any shape. Imported points pay no coins. Refusals: UNREADABLE_FILE, LIMIT_REACHED. */
  importGoals: ImportResult;
  /** Takes the free seat, which starts the duel. Refusals: DUEL_NOT_OPEN, LIMIT_REACHED. */
  joinDuel: DuelResult;
  /** Joins a guild. For a member it changes nothing. Refusals: NOT_FOUND; LIMIT_REACHED, for a full guild or a player in 5; INVALID_INPUT, between sandbox players and others. */
  joinGuild: GuildResult;
  /** Leaves a guild. Its longest-standing member inherits it from an owner, and the last to leave ends it. Refusals: NOT_FOUND. */
  leaveGuild: DoneResult;
  /** Steps one tile. Grass may hide a Pokémon, and the camp heals the party. Refusals: BLOCKED, IN_BATTLE. */
  move: MoveResult;
  /** Plays the active fighter. Refusals: DUEL_NOT_OPEN, STALE_TURN, NOT_YOUR_TURN, MISSING_ABILITY, NOT_ENOUGH_MANA. */
  playDuelTurn: DuelResult;
  /** Records that a goal was done, which pays points and as many coins. Refusals: NOT_FOUND, GOAL_COMPLETE, GOAL_ARCHIVED. */
  recordEvent: RecordResult;
  /** Uses up a recovery code to replace the password, and ends every other session. Needs no token, and returns one. If the answer is lost, try `signIn` with the new password. */
  recoverAccount: SessionResult;
  /** Gives the caller a username and a password, for `signIn`. Safe to repeat with the same two. */
  register: PlayerResult;
  /** Removes a member, who can come back with the code until that is reset. For its owner. Refusals: NOT_FOUND, NOT_OWNER. */
  removeGuildMember: GuildResult;
  /** Gives the guild a new code, and ends the old one. For its owner. Refusals: NOT_FOUND, NOT_OWNER. */
  resetJoinCode: GuildResult;
  /** Restores all health and mana, even from 0 health. */
  restCharacter: CombatResult;
  /** Chooses the party from the Pokémon caught. Refusals: IN_BATTLE, NOT_FOUND. */
  setParty: PlayerResult;
  /** Begins another session of a registered player. Needs no token, and returns one. */
  signIn: SessionResult;
  /** Begins a session by the operator's own login. A subject is one player, made on first use unless sign-up is closed. */
  signInWithToken: SessionResult;
  /** Ends a session and its subscriptions. A guest who ends their last one cannot come back. */
  signOut: DoneResult;
  /** Excuses a day: it keeps the streak, adds nothing and pays nothing. A record on that day counts in its place. Refusals: NOT_FOUND. */
  skipDay: GoalResult;
  /** Starts a raid. For any member. Refusals: NOT_FOUND; LIMIT_REACHED, before `Raid.nextAt`. */
  startRaid: GuildResult;
  /** Weakens the wild Pokémon, which makes it easier to catch. Refusals: NOT_IN_BATTLE, STALE_TURN, DEFEATED. */
  strike: WildTurnResult;
  /** Throws a ball, which is used up, catch or not. Refusals: NOT_IN_BATTLE, STALE_TURN, NO_SUCH_BALL. */
  throwBall: WildTurnResult;
  /** Raises a level for each candy. Refusals: NOT_FOUND, IN_BATTLE, NOT_ENOUGH_CANDY; LIMIT_REACHED, past level 100. */
  trainPokemon: PokemonResult;
  /** Goes from this region's camp to another's. Refusals: NOT_FOUND, LOCKED, IN_BATTLE; BLOCKED, away from the camp. */
  travel: PlayerResult;
  /** Takes back exactly what a record paid and, if that reopens a checklist, its bonus. Refusals: NOT_FOUND, ALREADY_UNDONE. */
  undoRecord: RecordResult;
  /** Changes a goal from now on. Its records and the score stay. Refusals: NOT_FOUND, LIMIT_REACHED. */
  updateGoal: GoalResult;
  /** Changes the caller's name, their time zone or the start of their day. What is left out stays. */
  updatePlayer: PlayerResult;
  /** Takes back a duel that still waits. Refusal: DUEL_NOT_OPEN, once someone has joined. */
  withdrawDuel: DuelResult;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminBanPlayerArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminClearStandingArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  metric: Metric;
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminCreateRecoveryCodeArgs = {
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminCreateWebhookArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  kinds: Array<WorldEventKind>;
  reason?: InputMaybe<Scalars['String']['input']>;
  url: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminDeletePlayerArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminDeleteWebhookArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  reason?: InputMaybe<Scalars['String']['input']>;
  webhookId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminGrantCoinsArgs = {
  amount: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminRenamePlayerArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAdminUnbanPlayerArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationArchiveGoalArgs = {
  archived?: Scalars['Boolean']['input'];
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationAttackArgs = {
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  targetId?: InputMaybe<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationBuyBallsArgs = {
  ball: BallKind;
  count?: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCastSpellArgs = {
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  manaCost: Scalars['Int']['input'];
  spell: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationChangePasswordArgs = {
  current: Scalars['String']['input'];
  next: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateCharacterArgs = {
  class: CharacterClass;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateDuelArgs = {
  againstBot?: Scalars['Boolean']['input'];
  characterIds: Array<Scalars['ID']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  opponentId?: InputMaybe<Scalars['ID']['input']>;
  rules?: DuelRules;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateGoalArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: CreateGoalInput;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateGuildArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreatePlayerArgs = {
  name: Scalars['String']['input'];
  seed?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateReadTokenArgs = {
  label: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateRecoveryCodeArgs = {
  password: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateTokenArgs = {
  label: Scalars['String']['input'];
  scopes: Array<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreateWallTokenArgs = {
  guildId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationDamageArgs = {
  amount: Scalars['Int']['input'];
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationDeclineDuelArgs = {
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationDeleteCharacterArgs = {
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationDeleteGoalArgs = {
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationEvolvePokemonArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  into: Scalars['Int']['input'];
  pokemonId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationFindDuelArgs = {
  characterIds: Array<Scalars['ID']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  rules?: DuelRules;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationFleeArgs = {
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationForfeitDuelArgs = {
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationHandOverGuildArgs = {
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationHealArgs = {
  amount: Scalars['Int']['input'];
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationImportGoalsArgs = {
  checklistOrder?: InputMaybe<Array<ChecklistField>>;
  dryRun?: Scalars['Boolean']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  mode?: ImportMode;
  text: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationJoinDuelArgs = {
  characterIds: Array<Scalars['ID']['input']>;
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  rules?: DuelRules;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationJoinGuildArgs = {
  code: Scalars['String']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationLeaveGuildArgs = {
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationMoveArgs = {
  direction: Direction;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationPlayDuelTurnArgs = {
  action: DuelAction;
  duelId: Scalars['ID']['input'];
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  targetId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationRecordEventArgs = {
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  occurredAt?: InputMaybe<Scalars['DateTime']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationRecoverAccountArgs = {
  code: Scalars['String']['input'];
  password: Scalars['String']['input'];
  username: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationRegisterArgs = {
  password: Scalars['String']['input'];
  username: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationRemoveGuildMemberArgs = {
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationResetJoinCodeArgs = {
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationRestCharacterArgs = {
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSetPartyArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  pokemonIds: Array<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSignInArgs = {
  password: Scalars['String']['input'];
  username: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSignInWithTokenArgs = {
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  token: Scalars['String']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSignOutArgs = {
  sessionId?: InputMaybe<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSkipDayArgs = {
  day: Scalars['Date']['input'];
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  skipped?: Scalars['Boolean']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationStartRaidArgs = {
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationStrikeArgs = {
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  pokemonId?: InputMaybe<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationThrowBallArgs = {
  ball: BallKind;
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationTrainPokemonArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  levels?: Scalars['Int']['input'];
  pokemonId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationTravelArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  region: Scalars['Int']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationUndoRecordArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  recordId: Scalars['ID']['input'];
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationUpdateGoalArgs = {
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  input: UpdateGoalInput;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationUpdatePlayerArgs = {
  dayStartHour?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationWithdrawDuelArgs = {
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

/** What a client must know of a mutation. */
export type MutationInfo = {
  /** Its field. */
  name: Scalars['String']['output'];
  /** With an `idempotencyKey` it is safe to repeat. */
  takesKey: Scalars['Boolean']['output'];
};

/** Where a page lies in its list. */
export type PageInfo = {
  /** Of the last item: pass it as `after` for the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether more follow `endCursor`. */
  hasNextPage: Scalars['Boolean']['output'];
  /** Whether `after` was given. */
  hasPreviousPage: Scalars['Boolean']['output'];
  /** Of the first item; null for an empty page. */
  startCursor?: Maybe<Scalars['String']['output']>;
};

/** The trainer chose a party. */
export type PartyChanged = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The new party, in order. */
  pokemonIds: Array<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The camp restored party Pokémon to full HP. */
export type PartyHealed = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Those that were hurt. */
  pokemonIds: Array<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** What a leaderboard counts over. A record counts in the period of its own day. */
export type Period =
  /** Since the world began. Every board has this one. */
  | 'ALL_TIME'
  /** One day. */
  | 'DAY'
  /** A calendar month. */
  | 'MONTH'
  /** From Monday to Sunday. */
  | 'WEEK';

/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type Player = {
  /** Their balls. A kind that they have none of is left out. */
  bag: Array<BallCount>;
  /** How many balls the bag holds in all. */
  bagSize: Scalars['Int']['output'];
  /** The wild battle that they are in, if any. */
  battle?: Maybe<WildBattle>;
  /** Each check-in pays one, and a raid that is won a few. */
  candy: Scalars['Int']['output'];
  /** Their characters, oldest first: 50 at most. */
  characters: Array<Character>;
  /** The days that have had any, of a span of up to 366, in order. */
  checkIns: Array<CheckInDay>;
  /** Those of their `today`. */
  checkInsToday: CheckInDay;
  /** Earned from goals and spent on balls. An undo can take it below 0. */
  coins: Scalars['SafeInt']['output'];
  /** Goes with `sequence`. Read it with the state and pass it to `playerEvents` to miss nothing. */
  cursor: Scalars['String']['output'];
  /** From 0 to 12. While their clock shows an earlier hour, it is still the day before. */
  dayStartHour: Scalars['Int']['output'];
  /** Of the last 20 duels that they were invited to, those that still wait. Newest first. */
  duelInvitations: Array<Duel>;
  /** Their Elo rating, which starts at 1000. */
  duelRating: Scalars['Int']['output'];
  /** Their unfinished duels, oldest first: 10 at most. */
  duels: Array<Duel>;
  /** Their goals and score as the text of a file. */
  exportGoals: Scalars['String']['output'];
  /** Their duels that are over and still kept, the latest to be created first. */
  finishedDuels: DuelConnection;
  /** One of their goals; null for any other id. */
  goal?: Maybe<Goal>;
  /** Oldest first. */
  goals: GoalConnection;
  /** Up to 5, in the order in which they joined. */
  guilds: Array<Guild>;
  /** Whether they sign in by the operator's own login. */
  hasLogin: Scalars['Boolean']['output'];
  /** Public: it is also the id of their `Profile`. */
  id: Scalars['ID']['output'];
  /** Made with a seed: reproducible, and out of leaderboards, world data and the lobby. */
  isSandbox: Scalars['Boolean']['output'];
  /** ⌊√(score / 100)⌋ + 1. */
  level: Scalars['Int']['output'];
  /** Shown to others. Not unique. */
  name: Scalars['String']['output'];
  /** When the operator last issued a recovery code for this account. It outlasts the code and its event. */
  operatorCodeIssuedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Up to 6 Pokémon that can strike, in order. */
  party: Array<Pokemon>;
  /** The days that have points, in order. Those of deleted goals stay. */
  pointsByDay: Array<DayPoints>;
  /** What they have seen and caught. */
  pokedex: Pokedex;
  /** Where they stand, on the map of their `region`. */
  position: Position;
  /** Their rank on a board, however far down. Null while they are not on it. */
  rank?: Maybe<Scalars['Int']['output']>;
  /** Whose map their `position` is on. */
  region: Region;
  /** The points of their records, with any imported score. Spending coins does not lower it. */
  score: Scalars['SafeInt']['output'];
  /** Of the newest event, or 0 before the first. */
  sequence: Scalars['SafeInt']['output'];
  /** Those that have not ended or expired, oldest first. */
  sessions: Array<Session>;
  /** The IANA zone whose calendar days their goal records belong to. */
  timeZone: Scalars['String']['output'];
  /** The day that they are in, by `timeZone` and `dayStartHour`. */
  today: Scalars['Date']['output'];
  /** What they sign in with; null until they register. Others never see it. */
  username?: Maybe<Scalars['String']['output']>;
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerCheckInsArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerDuelInvitationsArgs = {
  rules?: Array<DuelRules>;
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerExportGoalsArgs = {
  format?: ExportFormat;
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerFinishedDuelsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerGoalArgs = {
  id: Scalars['ID']['input'];
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerGoalsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  completed?: InputMaybe<Scalars['Boolean']['input']>;
  doneToday?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerPointsByDayArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type PlayerRankArgs = {
  metric: Metric;
};

/** Something that happened to the caller, with its facts as they were then. New kinds may be added. */
export type PlayerEvent = {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The guest took a username and a password. */
export type PlayerRegistered = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** What they now sign in with. */
  username: Scalars['String']['output'];
};

/** A `PlayerSuccess`, or the reason why not. */
export type PlayerResult = GameError | PlayerSuccess;

/** The player has changed. */
export type PlayerSuccess = {
  /** The caller, after the change. */
  player: Player;
};

/** The name, the time zone or the start of the day changed. */
export type PlayerUpdated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The hour at which their day begins, after the change. */
  dayStartHour: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The name after the change. */
  playerName: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The time zone after the change. */
  timeZone: Scalars['String']['output'];
};

/** Every encounter and every catch of the caller. */
export type Pokedex = {
  /** Each Pokémon caught, by species number and then by capture. */
  captured: PokemonConnection;
  /** The record with one species, met or not; null for an unknown or ambiguous name or number. */
  entry?: Maybe<PokedexEntry>;
  /** For caches. */
  id: Scalars['ID']['output'];
  /** Each species met or evolved into, once, by number. */
  seen: PokedexEntryConnection;
  /** How many species have been caught, or evolved into. */
  speciesOwned: Scalars['Int']['output'];
};


/** Every encounter and every catch of the caller. */
export type PokedexCapturedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Every encounter and every catch of the caller. */
export type PokedexEntryArgs = {
  name?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['Int']['input']>;
};


/** Every encounter and every catch of the caller. */
export type PokedexSeenArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  uncaughtOnly?: Scalars['Boolean']['input'];
};

/** The caller's record with one species. */
export type PokedexEntry = {
  /** How often it was caught. */
  captures: Scalars['Int']['output'];
  /** How often it was met. */
  encounters: Scalars['Int']['output'];
  /** For caches. */
  id: Scalars['ID']['output'];
  /** Whether one has been caught, or evolved into. */
  isOwned: Scalars['Boolean']['output'];
  /** The species. */
  species: Species;
  /** Captures over encounters (not throws); 0 for a species never met. */
  successRate: Scalars['Float']['output'];
};

/** One page of a list of `PokedexEntry`. */
export type PokedexEntryConnection = {
  /** The items, each with its cursor. */
  edges: Array<PokedexEntryEdge>;
  /** The items. */
  nodes: Array<PokedexEntry>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `PokedexEntry` with its place in the list. */
export type PokedexEntryEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: PokedexEntry;
};

/** One Pokémon, wild or caught. */
export type Pokemon = {
  /** Null while it is wild. */
  caughtAt?: Maybe<Scalars['DateTime']['output']>;
  /** Null while it is wild. */
  caughtWith?: Maybe<BallKind>;
  /** At 0 it cannot strike until it is healed at the camp. */
  hp: Scalars['Int']['output'];
  /** A wild Pokémon gets a new id when it is caught. */
  id: Scalars['ID']['output'];
  /** From 1 to 100. */
  level: Scalars['Int']['output'];
  /** Follows from its species and level. */
  maxHp: Scalars['Int']['output'];
  /** Its kind. */
  species: Species;
};

/** A Pokémon entered the Pokédex. */
export type PokemonCaught = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** What caught it. */
  ball: BallKind;
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its HP once caught. */
  hp: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Whether the party had room for it. */
  joinedParty: Scalars['Boolean']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Its id from now on. */
  pokemonId: Scalars['ID']['output'];
  /** The Pokémon's level. */
  pokemonLevel: Scalars['Int']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** Look it up with `species`. */
  speciesNumber: Scalars['Int']['output'];
};

/** One page of a list of `Pokemon`. */
export type PokemonConnection = {
  /** The items, each with its cursor. */
  edges: Array<PokemonEdge>;
  /** The items. */
  nodes: Array<Pokemon>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `Pokemon` with its place in the list. */
export type PokemonEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Pokemon;
};

/** A wild battle began. */
export type PokemonEncountered = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The Pokémon's level. */
  pokemonLevel: Scalars['Int']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** Look it up with `species`. */
  speciesNumber: Scalars['Int']['output'];
  /** Its HP, which is full. */
  wildHp: Scalars['Int']['output'];
};

/** A Pokémon evolved. */
export type PokemonEvolved = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** What it was. */
  fromSpeciesNumber: Scalars['Int']['output'];
  /** Its HP afterwards. */
  hp: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The Pokémon. */
  pokemonId: Scalars['ID']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** What it is now. */
  speciesNumber: Scalars['Int']['output'];
};

/** A `PokemonSuccess`, or the reason why not. */
export type PokemonResult = GameError | PokemonSuccess;

/** A party Pokémon struck the wild one. */
export type PokemonStruck = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its HP afterwards. */
  hp: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Set if the turn ended the battle. */
  outcome?: Maybe<WildOutcome>;
  /** The party Pokémon. */
  pokemonId: Scalars['ID']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The number of the turn. */
  turnNumber: Scalars['Int']['output'];
  /** The wild Pokémon's HP afterwards. */
  wildHp: Scalars['Int']['output'];
};

/** A Pokémon has grown. */
export type PokemonSuccess = {
  /** The caller as they are now. */
  player: Player;
  /** As it is now. */
  pokemon: Pokemon;
};

/** A Pokémon was given candy. */
export type PokemonTrained = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** What the player has left. */
  candy: Scalars['Int']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its HP afterwards. */
  hp: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The Pokémon. */
  pokemonId: Scalars['ID']['output'];
  /** Its new level. */
  pokemonLevel: Scalars['Int']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** An elemental type. It decides how hard a strike hits. */
export type PokemonType =
  /** The bug type. */
  | 'BUG'
  /** The dark type. */
  | 'DARK'
  /** The dragon type. */
  | 'DRAGON'
  /** The electric type. */
  | 'ELECTRIC'
  /** The fairy type. */
  | 'FAIRY'
  /** The fighting type. */
  | 'FIGHTING'
  /** The fire type. */
  | 'FIRE'
  /** The flying type. */
  | 'FLYING'
  /** The ghost type. */
  | 'GHOST'
  /** The grass type. */
  | 'GRASS'
  /** The ground type. */
  | 'GROUND'
  /** The ice type. */
  | 'ICE'
  /** The normal type. */
  | 'NORMAL'
  /** The poison type. */
  | 'POISON'
  /** The psychic type. */
  | 'PSYCHIC'
  /** The rock type. */
  | 'ROCK'
  /** The steel type. */
  | 'STEEL'
  /** The water type. */
  | 'WATER';

/** A tile. (0, 0) is at the top left. */
export type Position = {
  /** The column. */
  x: Scalars['Int']['output'];
  /** The row. */
  y: Scalars['Int']['output'];
};

/** What anyone may know of a player. */
export type Profile = {
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** Their name now, "Deleted player" or, while they are banned, "Hidden player". */
  name: Scalars['String']['output'];
};

/** Reads. Those about the caller need a token; the rest are public. */
export type Query = {
  /** For the operator. Needs `Authorization: Bearer ADMIN_KEY`. */
  admin: Admin;
  /** Any battle, or null if there is none with that id, or no longer, or none that the caller may see. */
  battle?: Maybe<Battle>;
  /** Short for `me { characters }`. Needs a token. */
  characters: Array<Character>;
  /** The lobby, latest to reach the status first. It leaves out sandbox players' duels, and invitations until they are taken up. Public. */
  duels: DuelConnection;
  /** Short for `me.goals`. */
  goals: GoalConnection;
  /** Null unless the caller is a member or holds its wall token. */
  guild?: Maybe<Guild>;
  /** The top of one of the world's boards, or the rows around a player. Public. */
  leaderboard: Leaderboard;
  /** The map of a region. Public. */
  map: WorldMap;
  /** The caller. Needs a token. */
  me: Player;
  /** Any player; null for one who is banned, has been deleted, or never was. Public. */
  player?: Maybe<Profile>;
  /** Short for `me.pokedex`. */
  pokedex: Pokedex;
  /** By number. Public. */
  regions: Array<Region>;
  /** Species that match, best first; without `text`, by number. Public. */
  searchSpecies: SpeciesConnection;
  /** Its features, and how to retry and resume its operations. Public. */
  serverInfo: ServerInfo;
  /** Every kind of ball, with its price. Public. */
  shop: Array<BallOffer>;
  /** One species; null for an unknown or ambiguous name or number. Public. */
  species?: Maybe<Species>;
  /** The events just after `cursor`, or else the latest. Oldest first. Public. */
  worldEvents: Array<WorldEvent>;
  /** Where the feed is now, and its kinds. Public. */
  worldFeed: WorldFeed;
  /** The totals of each day, in order, for up to 366 days. Public. */
  worldHistory: Array<WorldDay>;
  /** The world's totals. Public. */
  worldStats: WorldStats;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryBattleArgs = {
  id: Scalars['ID']['input'];
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryDuelsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  rules?: Array<DuelRules>;
  status: BattleStatus;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryGoalsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  completed?: InputMaybe<Scalars['Boolean']['input']>;
  doneToday?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryGuildArgs = {
  id: Scalars['ID']['input'];
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryLeaderboardArgs = {
  around?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  metric: Metric;
  period?: Period;
  previous?: Scalars['Boolean']['input'];
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryMapArgs = {
  region?: Scalars['Int']['input'];
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryPlayerArgs = {
  id: Scalars['ID']['input'];
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QuerySearchSpeciesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  generation?: InputMaybe<Scalars['Int']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<PokemonType>;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QuerySpeciesArgs = {
  name?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['Int']['input']>;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryWorldEventsArgs = {
  cursor?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kinds?: InputMaybe<Array<WorldEventKind>>;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryWorldHistoryArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};

/** A guild's fight with a boss, in which each check-in that pays strikes a blow. It is won at 0 HP. */
export type Raid = Battle & {
  /** A legendary species. */
  boss: Species;
  /** When time runs out. */
  endsAt: Scalars['DateTime']['output'];
  /** The members at its start. Only they strike. */
  fighterIds: Array<Scalars['ID']['output']>;
  /** What the boss has left. */
  hp: Scalars['Int']['output'];
  /** Pass it to `battle` or `battleTurns`. */
  id: Scalars['ID']['output'];
  /** What it began with: so much for each member. */
  maxHp: Scalars['Int']['output'];
  /** From when the guild can start another. */
  nextAt: Scalars['DateTime']['output'];
  /** How far it has come. */
  status: BattleStatus;
  /** The number of its newest turn. */
  turnCount: Scalars['Int']['output'];
  /** Its turns, oldest first. */
  turns: Array<BattleTurn>;
};


/** A guild's fight with a boss, in which each check-in that pays strikes a blow. It is won at 0 HP. */
export type RaidTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A raid's start, a blow, or its running out of time. */
export type RaidTurn = BattleTurn & {
  /** When it was played. */
  at: Scalars['DateTime']['output'];
  /** The battle that it belongs to. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `battleTurns` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the blow, or 0. */
  damage: Scalars['Int']['output'];
  /** The boss's, after it. */
  hp: Scalars['Int']['output'];
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. */
  number: Scalars['Int']['output'];
  /** Who struck, if anyone did. */
  player?: Maybe<Profile>;
};

/** How seldom a species is met. */
export type Rarity =
  /** Its base stats add up to less than 380. */
  | 'COMMON'
  /** A legendary or mythical species. These are the bosses of raids. */
  | 'LEGENDARY'
  /** They add up to more. */
  | 'RARE'
  /** They add up to less than 490. */
  | 'UNCOMMON';

/** A `RecordSuccess`, or the reason why not. */
export type RecordResult = GameError | RecordSuccess;

/** A record was made or undone. */
export type RecordSuccess = {
  /** Its goal, afterwards. */
  goal: Goal;
  /** The caller, with the new score and coins. */
  player: Player;
  /** The record. */
  record: GoalRecord;
};

/** A record was undone, and its points taken back. */
export type RecordUndone = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The bonus that it carried. */
  bonus: Scalars['Int']['output'];
  /** The balance afterwards. */
  coins: Scalars['SafeInt']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** The day whose points changed. */
  day: Scalars['Date']['output'];
  /** A checklist's progress afterwards. */
  done?: Maybe<Scalars['Int']['output']>;
  /** The goal. */
  goalId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Whether the goal was complete afterwards. */
  isComplete: Scalars['Boolean']['output'];
  /** The player's level afterwards. */
  level: Scalars['Int']['output'];
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** When it was done. */
  occurredAt: Scalars['DateTime']['output'];
  /** All that the record paid, `bonus` included. */
  points: Scalars['Int']['output'];
  /** The record. */
  recordId: Scalars['ID']['output'];
  /** Set if another record lost its bonus as well. */
  revokedBonus?: Maybe<RevokedBonus>;
  /** The score afterwards. */
  score: Scalars['SafeInt']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The goal's streak afterwards. */
  streak: Streak;
};

/** A recovery code was made for the account. */
export type RecoveryCodeIssued = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** By the operator, and not by the player. */
  byOperator: Scalars['Boolean']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `RecoveryCodeSuccess`, or the reason why not. */
export type RecoveryCodeResult = GameError | RecoveryCodeSuccess;

/** A recovery code was made, and any earlier one has ended. */
export type RecoveryCodeSuccess = {
  /** For `recoverAccount`, once. It is shown only now. Beside `GameError.code`, select it under an alias. */
  code: Scalars['String']['output'];
};

/** A recovery code replaced the password, and ended every other session. */
export type RecoveryCodeUsed = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A map with species of its own. */
export type Region = {
  /** Its name. */
  name: Scalars['String']['output'];
  /** From 1. Pass it to `map` and `travel`. */
  number: Scalars['Int']['output'];
  /** It is open from this `Pokedex.speciesOwned` on. */
  speciesNeeded: Scalars['Int']['output'];
};

/** How a subscription goes on from the last event seen. */
export type ResumeInfo = {
  /** It takes that event's cursor, or number. */
  argument: Scalars['String']['output'];
  /** With its default, such as `Int! = 0`. */
  argumentType: Scalars['String']['output'];
  /** It gives what `argument` takes. */
  field: Scalars['String']['output'];
  /** A query for the newest `field`, if leaving those arguments out means "from now". */
  newest?: Maybe<Scalars['String']['output']>;
  /** Another argument that says where to begin. `argument` overrides it. */
  numberArgument?: Maybe<Scalars['String']['output']>;
};

/** The bonus that a record lost when the undoing of another reopened its checklist. */
export type RevokedBonus = {
  /** Taken from that record's points, and from its day. */
  bonus: Scalars['Int']['output'];
  /** That record's day. */
  day: Scalars['Date']['output'];
  /** The record that carried it. */
  recordId: Scalars['ID']['output'];
};

/** When a goal is due, if not every day. It has one of the two. */
export type Schedule = {
  /** It is due until its week has this many days done or skipped. */
  timesPerWeek?: Maybe<Scalars['Int']['output']>;
  /** The days on which it is due, from Monday on. */
  weekdays?: Maybe<Array<Weekday>>;
};

/** One of the two, or neither for every day. */
export type ScheduleInput = {
  /** On any days of the week: 1 to 7. */
  timesPerWeek?: InputMaybe<Scalars['Int']['input']>;
  /** At least one, in any order. */
  weekdays?: InputMaybe<Array<Weekday>>;
};

/** What a token can be limited to. */
export type Scope = {
  /** What it allows. */
  description: Scalars['String']['output'];
  /** Such as `goals:read`. */
  name: Scalars['String']['output'];
};

/** What this server is made of. */
export type ServerInfo = {
  /** The values of `Metric`, if it has any. */
  boards: Array<Scalars['String']['output']>;
  /** The names of its features, such as `goals`. */
  features: Array<Scalars['String']['output']>;
  /** Whose tokens `signInWithToken` takes, if any. */
  login?: Maybe<Login>;
  /** All of them. */
  mutations: Array<MutationInfo>;
  /** By its clock, which deadlines go by. */
  now: Scalars['DateTime']['output'];
  /** Those that `createToken` takes. */
  scopes: Array<Scope>;
  /** Who may become a player. */
  signUp: SignUp;
  /** All of them. */
  subscriptions: Array<SubscriptionInfo>;
};

/** One token's access to a player. */
export type Session = {
  /** When it began. */
  createdAt: Scalars['DateTime']['output'];
  /** Using the session moves this on. */
  expiresAt: Scalars['DateTime']['output'];
  /** Names the session. It is not the token. */
  id: Scalars['ID']['output'];
  /** Whether this request carried the session's token. So it is false for one just made. */
  isCurrent: Scalars['Boolean']['output'];
  /** What a read-only or scoped token is for. */
  label?: Maybe<Scalars['String']['output']>;
  /** It can query and subscribe, but not play. */
  readOnly: Scalars['Boolean']['output'];
  /** All that it is limited to. Null if it is not. */
  scopes?: Maybe<Array<Scalars['String']['output']>>;
};

/** A `SessionSuccess`, or the reason why not. */
export type SessionResult = GameError | SessionSuccess;

/** A session has begun. */
export type SessionSuccess = {
  /** Whom the token speaks for. */
  player: Player;
  /** The new session. */
  session: Session;
  /** Send it as `Authorization: Bearer TOKEN`. It is shown only this once. */
  token: Scalars['String']['output'];
};

/** Who may become a player. */
export type SignUp =
  /** Nobody. Those who are players still sign in. */
  | 'CLOSED'
  /** Only those whom the operator's own login knows, by `signInWithToken`. */
  | 'EXTERNAL'
  /** Anyone. */
  | 'OPEN';

/** A goal that is done once. */
export type SimpleGoal = Goal & {
  /** Each day of a span of up to 366, in order, by the schedule that it has now. */
  days: Array<GoalDay>;
  /** Empty if there is none. */
  description: Scalars['String']['output'];
  /** As a line of a list: `[ ] Swim (Ten laps) -- Completed 2/3`. */
  details: Scalars['String']['output'];
  /** Pass it to `recordEvent`. */
  id: Scalars['ID']['output'];
  /** An archived goal is never due, and takes no record. */
  isArchived: Scalars['Boolean']['output'];
  /** A complete goal takes no more records. */
  isComplete: Scalars['Boolean']['output'];
  /** It never changes. */
  kind: GoalKind;
  /** The one for an undo button: the last to be made that stands, whichever day it is for. Past the last five, the latest by `occurredAt`. */
  lastRecord?: Maybe<GoalRecord>;
  /** Exactly as it was given. */
  name: Scalars['String']['output'];
  /** What the next record pays, without any bonus. */
  points: Scalars['Int']['output'];
  /** Its history, the latest `occurredAt` first. */
  records: GoalRecordConnection;
  /** Null for every day. */
  schedule?: Maybe<Schedule>;
  /** Of this goal alone. */
  streak: Streak;
  /** How it stands on the player's today. */
  today: GoalDay;
};


/** A goal that is done once. */
export type SimpleGoalDaysArgs = {
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


/** A goal that is done once. */
export type SimpleGoalRecordsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** One of the 1,025 kinds of Pokémon. */
export type Species = {
  /** Its strengths. */
  baseStats: BaseStats;
  /** Empty at the end of a line. */
  evolutions: Array<Evolution>;
  /** Null at the start of a line. */
  evolvesFrom?: Maybe<Species>;
  /** In which it first appeared, 1 to 9. */
  generation: Scalars['Int']['output'];
  /** For caches. */
  id: Scalars['ID']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
  /** In the national Pokédex. */
  number: Scalars['Int']['output'];
  /** How seldom it is met. */
  rarity: Rarity;
  /** Where it lives in the wild. */
  regions: Array<Region>;
  /** One or two. */
  types: Array<PokemonType>;
  /** It decides how well a Heavy Ball works. */
  weightKg: Scalars['Float']['output'];
};


/** One of the 1,025 kinds of Pokémon. */
export type SpeciesNameArgs = {
  language?: InputMaybe<Scalars['String']['input']>;
};

/** One page of a list of `Species`. */
export type SpeciesConnection = {
  /** The items, each with its cursor. */
  edges: Array<SpeciesEdge>;
  /** The items. */
  nodes: Array<Species>;
  /** How to get the next page. */
  pageInfo: PageInfo;
  /** The length of the whole list. */
  totalCount: Scalars['Int']['output'];
};

/** A `Species` with its place in the list. */
export type SpeciesEdge = {
  /** Pass it as `after` to go on from here. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Species;
};

/** A character spent mana on a spell. */
export type SpellCast = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The character. */
  characterId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Its health afterwards. */
  health: Scalars['Int']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** Its mana afterwards, if it has any. */
  mana?: Maybe<Scalars['Int']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** A raid in which the player struck was won. At most one a week pays: from Monday, in UTC. */
export type SpoilsWon = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The raid. */
  battleId: Scalars['ID']['output'];
  /** The player's, with the spoils. */
  candy: Scalars['Int']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The boss, now caught. */
  pokemonId: Scalars['ID']['output'];
  /** Its level. */
  pokemonLevel: Scalars['Int']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The boss's. */
  speciesNumber: Scalars['Int']['output'];
};

/** The operator took the player off a board. */
export type StandingCleared = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Its `Metric`. */
  board: Scalars['String']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** Runs in which a goal was done or skipped whenever it was due. Undone records do not count. */
export type Streak = {
  /** The run that no day before the player's today has broken, or 0. */
  current: Scalars['Int']['output'];
  /** The longest run there has been. */
  longest: Scalars['Int']['output'];
  /** Of both. */
  unit: StreakUnit;
};

/** What a streak counts. */
export type StreakUnit =
  /** Days with a record. */
  | 'DAY'
  /** Weeks that reached `timesPerWeek`, with at least one record. */
  | 'WEEK';

/** A `StreamTicketSuccess`, or the reason why not. */
export type StreamTicketResult = GameError | StreamTicketSuccess;

/** A way in for one EventSource. */
export type StreamTicketSuccess = {
  /** In a minute. A stream that was opened by then can still reconnect afterwards. */
  expiresAt: Scalars['DateTime']['output'];
  /** Add it to the URL as `ticket`. It opens subscriptions only, and ends with its session. */
  ticket: Scalars['String']['output'];
};

/** Live data, over graphql-ws or server-sent events. */
export type Subscription = {
  /** Every turn after `cursor` or `afterTurn`, once and in order, stored ones first. Completes with the battle. Only a raid needs a token. */
  battleTurns: BattleTurn;
  /** The top of the lobby at once, then again whenever it has changed, at most a few times a second. Public. */
  duels: Array<Duel>;
  /** The guild at once, and when its members, owner or code change or a raid begins or ends. It ends with FORBIDDEN once the caller may no longer see it. Boards and blows have subscriptions of their own. */
  guild: Guild;
  /** For a screen: the latest events of every kind, newest first. At once, then whenever they differ, also by a rename, a ban or a deletion. Public. */
  latestWorldEvents: Array<WorldEvent>;
  /** The top of a board at once, then whenever it differs, at most a few times a second. The world's are public. */
  leaderboard: Leaderboard;
  /** The caller's own events, each once and in order. Needs a token. One with scopes gets only what they cover. */
  playerEvents: PlayerEvent;
  /** Encounters, catches, duels and completed goals, each once: after `cursor`, or else from now. Public. */
  worldEvents: WorldEvent;
  /** The totals at once, then whenever they differ, at most a few times a second. Public. */
  worldStats: WorldStats;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionBattleTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  battleId: Scalars['ID']['input'];
  cursor?: InputMaybe<Scalars['String']['input']>;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionDuelsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  rules?: Array<DuelRules>;
  status: BattleStatus;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionGuildArgs = {
  id: Scalars['ID']['input'];
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionLatestWorldEventsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionLeaderboardArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  guildId?: InputMaybe<Scalars['ID']['input']>;
  metric: Metric;
  period?: Period;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionPlayerEventsArgs = {
  after?: InputMaybe<Scalars['SafeInt']['input']>;
  cursor?: InputMaybe<Scalars['String']['input']>;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionWorldEventsArgs = {
  cursor?: InputMaybe<Scalars['String']['input']>;
  kinds?: InputMaybe<Array<WorldEventKind>>;
};

/** What a client must know of a subscription. */
export type SubscriptionInfo = {
  /** It reads the same with any token, or none. */
  isPublic: Scalars['Boolean']['output'];
  /** Its field. */
  name: Scalars['String']['output'];
  /** Null if it starts afresh each time. */
  resume?: Maybe<ResumeInfo>;
};

/** Another player created a tactical duel that only this one may join. */
export type TacticalDuelOffered = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** When the offer lapses. */
  deadline: Scalars['DateTime']['output'];
  /** The duel. */
  duelId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The other player. Null for the bot, and for a seat that is open to anyone. */
  opponentId?: Maybe<Scalars['ID']['output']>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The trainer left a wild battle. */
export type TrainerFled = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Set if the turn ended the battle. */
  outcome?: Maybe<WildOutcome>;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
  /** The number of the turn. */
  turnNumber: Scalars['Int']['output'];
};

/** The trainer took a step. */
export type TrainerMoved = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Where it ended. */
  position: Position;
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** The trainer went to a region's camp. */
export type TrainerTravelled = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Of its camp. */
  position: Position;
  /** The region. */
  regionNumber: Scalars['Int']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** An event of a feature that this server has switched off. It reads in full again once that is on. */
export type UnknownEvent = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Pass it to `playerEvents` to resume. */
  cursor: Scalars['String']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The name of its own type. */
  originalType: Scalars['String']['output'];
  /** Counts from 1, without gaps unless the token has scopes. */
  sequence: Scalars['SafeInt']['output'];
};

/** Changes to a goal. What is left out or null stays. */
export type UpdateGoalInput = {
  /** For a checklist only: paid on completion, in the same range as `points`. */
  bonus?: InputMaybe<Scalars['Int']['input']>;
  /** Any text of up to 1,000 characters. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Any text of up to 200 characters that is not blank. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** What a record pays: 0 to 1,000,000, unless the rules file says otherwise. */
  points?: InputMaybe<Scalars['Int']['input']>;
  /** Not for a simple goal. `{}` is every day. The streak is counted afresh, over the whole history. */
  schedule?: InputMaybe<ScheduleInput>;
  /** For a checklist only: the number of records that complete it, 1 to 1,000,000. It may not complete or reopen the goal. */
  target?: InputMaybe<Scalars['Int']['input']>;
};

/** A `WallTokenSuccess`, or the reason why not. */
export type WallTokenResult = GameError | WallTokenSuccess;

/** A way to show one guild on a screen. */
export type WallTokenSuccess = {
  /** Shown only now. Send it as "Authorization: Bearer TOKEN". It reads this guild, its boards and its raids. */
  token: Scalars['String']['output'];
};

/** A URL that is sent the world's events. */
export type Webhook = {
  /** How many failed for a whole day. */
  givenUp: Scalars['SafeInt']['output'];
  /** Names the webhook. */
  id: Scalars['ID']['output'];
  /** Its receiver answered 410, and is sent no more. */
  isStopped: Scalars['Boolean']['output'];
  /** What it is sent. */
  kinds: Array<WorldEventKind>;
  /** When it last took one. */
  lastDeliveredAt?: Maybe<Scalars['DateTime']['output']>;
  /** Why a request last failed. Null again once the receiver has caught up. */
  lastError?: Maybe<Scalars['String']['output']>;
  /** When it was last so far behind that it missed events which the world's log had let go. */
  lastGapAt?: Maybe<Scalars['DateTime']['output']>;
  /** Where its requests go. */
  url: Scalars['String']['output'];
  /** How many events have failed, and will be tried again. */
  waiting: Scalars['Int']['output'];
};

/** A `WebhookSuccess`, or the reason why not. */
export type WebhookResult = GameError | WebhookSuccess;

/** A webhook was made. */
export type WebhookSuccess = {
  /** What a Standard Webhooks library checks its requests with. It is shown only now. */
  secret: Scalars['String']['output'];
  /** The new webhook. */
  webhook: Webhook;
};

/** Weeks run from Monday to Sunday. */
export type Weekday =
  /** Day 5 of a week. */
  | 'FRIDAY'
  /** Day 1 of a week. */
  | 'MONDAY'
  /** Day 6 of a week. */
  | 'SATURDAY'
  /** Day 7 of a week. */
  | 'SUNDAY'
  /** Day 4 of a week. */
  | 'THURSDAY'
  /** Day 2 of a week. */
  | 'TUESDAY'
  /** Day 3 of a week. */
  | 'WEDNESDAY';

/** What a turn of a wild battle was. */
export type WildAction =
  /** The Pokémon appeared. Always turn 1. */
  | 'APPEAR'
  /** The trainer left. */
  | 'FLEE'
  /** A party Pokémon struck, and the wild one hit back if it still stood. */
  | 'STRIKE'
  /** The trainer threw a ball. */
  | 'THROW';

/** A trainer's meeting with a wild Pokémon. */
export type WildBattle = Battle & {
  /** Its id in the Pokédex. */
  caughtPokemonId?: Maybe<Scalars['ID']['output']>;
  /** Pass it to `battle` or `battleTurns`. */
  id: Scalars['ID']['output'];
  /** For every kind of ball, whether the trainer has it or not. */
  odds: Array<BallOdds>;
  /** Null until the end. */
  outcome?: Maybe<WildOutcome>;
  /** As it is in this battle. Once caught, it lives on under `caughtPokemonId`. */
  pokemon: Pokemon;
  /** How far it has come. */
  status: BattleStatus;
  /** Who met it. */
  trainer: Profile;
  /** The number of its newest turn. */
  turnCount: Scalars['Int']['output'];
  /** Its turns, oldest first. */
  turns: Array<BattleTurn>;
};


/** A trainer's meeting with a wild Pokémon. */
export type WildBattleTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** How a wild battle ended. */
export type WildOutcome =
  /** A ball caught the Pokémon. */
  | 'CAPTURED'
  /** The wild Pokémon was struck down to 0 HP. */
  | 'FAINTED'
  /** The trainer left. */
  | 'FLED'
  /** The last ball missed. */
  | 'OUT_OF_BALLS';

/** One turn of a wild battle. */
export type WildTurn = BattleTurn & {
  /** What was done. */
  action: WildAction;
  /** When it was played. */
  at: Scalars['DateTime']['output'];
  /** For a throw, the ball. */
  ball?: Maybe<BallKind>;
  /** The battle that it belongs to. */
  battleId: Scalars['ID']['output'];
  /** For a throw, the chance that it had. */
  chance?: Maybe<Scalars['Float']['output']>;
  /** Pass it to `battleTurns` to resume. */
  cursor: Scalars['String']['output'];
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. */
  number: Scalars['Int']['output'];
  /** Set on the final turn. */
  outcome?: Maybe<WildOutcome>;
  /** The wild Pokémon's HP after the turn. */
  wildHp: Scalars['Int']['output'];
};

/** A `WildTurnSuccess`, or the reason why not. */
export type WildTurnResult = GameError | WildTurnSuccess;

/** A turn was played. */
export type WildTurnSuccess = {
  /** The battle as it is now. */
  battle: WildBattle;
  /** The caller as they are now. */
  player: Player;
  /** The new turn. */
  turn: WildTurn;
};

/** What one day added to the world's totals. Deletions and undos take away, so a figure can be below 0. */
export type WorldDay = {
  /** How much `WorldStats.captures` grew. */
  captures: Scalars['SafeInt']['output'];
  /** In UTC. */
  day: Scalars['Date']['output'];
  /** How much `WorldStats.duels` grew. */
  duels: Scalars['SafeInt']['output'];
  /** How much `WorldStats.encounters` grew. */
  encounters: Scalars['SafeInt']['output'];
  /** How much `WorldStats.goalRecords` grew. */
  goalRecords: Scalars['SafeInt']['output'];
  /** How much `WorldStats.players` grew. */
  players: Scalars['SafeInt']['output'];
};

/** Something that has happened, as anyone may hear of it. */
export type WorldEvent = {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle to watch, if there is one. */
  battleId?: Maybe<Scalars['ID']['output']>;
  /** Pass it to `worldEvents` to go on from here. */
  cursor: Scalars['String']['output'];
  /** Unique, and the same for every listener. */
  id: Scalars['ID']['output'];
  /** What happened. */
  kind: WorldEventKind;
  /** A sentence, with no text that a player wrote. */
  message: Scalars['String']['output'];
  /** For a duel: whom `player` fights. Null for the bot. */
  opponent?: Maybe<Profile>;
  /** Whom it is about. For a duel: the player who won, or else its creator. */
  player?: Maybe<Profile>;
  /** That Pokémon's level. */
  pokemonLevel?: Maybe<Scalars['Int']['output']>;
  /** Of the Pokémon that appeared or was caught. */
  species?: Maybe<Species>;
  /** For a duel that has ended. Null for a draw, and if the bot won. */
  winner?: Maybe<Profile>;
};

/** What a world event tells of. */
export type WorldEventKind =
  /** A wild Pokémon was caught. */
  | 'CAPTURE'
  /** A duel that had begun is over. */
  | 'DUEL_ENDED'
  /** A duel began. */
  | 'DUEL_STARTED'
  /** A wild Pokémon appeared. */
  | 'ENCOUNTER'
  /** A player completed a goal. Which one stays private. */
  | 'GOAL_COMPLETED';

/** What `worldEvents` can be asked. */
export type WorldFeed = {
  /** Stands for now: pass it to `worldEvents` to miss nothing from here on. */
  cursor: Scalars['String']['output'];
  /** All that it has. */
  kinds: Array<WorldEventKind>;
};

/** The grid that trainers walk on. */
export type WorldMap = {
  /** In tiles. */
  height: Scalars['Int']['output'];
  /** From the top, a character a tile: `.` path, `w` tall grass, `#` blocked, `C` the camp. */
  rows: Array<Scalars['String']['output']>;
  /** In tiles. */
  width: Scalars['Int']['output'];
};

/** Totals over all players but sandbox ones. What a deleted player did stays counted. */
export type WorldStats = {
  /** Wild Pokémon caught. */
  captures: Scalars['SafeInt']['output'];
  /** Duels that have started. */
  duels: Scalars['SafeInt']['output'];
  /** Wild Pokémon met. */
  encounters: Scalars['SafeInt']['output'];
  /** Goal records, less those undone. Imported ones do not count. */
  goalRecords: Scalars['SafeInt']['output'];
  /** Players who exist now. */
  players: Scalars['SafeInt']['output'];
};

export type SessionFieldsFragment = { id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string };

export type AccountFieldsFragment = { id: string, name: string, username?: string | null, sessions: Array<{ id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }> };

export type AccountQueryVariables = Exact<{ [key: string]: never; }>;


export type AccountQuery = { me: { id: string, name: string, username?: string | null, sessions: Array<{ id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }> } };

export type RegisterMutationVariables = Exact<{
  username: Scalars['String']['input'];
  password: Scalars['String']['input'];
}>;


export type RegisterMutation = { register:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, username?: string | null } }
   };

export type SignInMutationVariables = Exact<{
  username: Scalars['String']['input'];
  password: Scalars['String']['input'];
}>;


export type SignInMutation = { signIn:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }, player: { id: string, name: string, username?: string | null, timeZone: string, sequence: number } }
   };

export type ChangePasswordMutationVariables = Exact<{
  current: Scalars['String']['input'];
  next: Scalars['String']['input'];
}>;


export type ChangePasswordMutation = { changePassword:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, name: string, username?: string | null, sessions: Array<{ id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }> } }
   };

export type CreateReadTokenMutationVariables = Exact<{
  label: Scalars['String']['input'];
}>;


export type CreateReadTokenMutation = { createReadToken:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string } }
   };

export type SignOutMutationVariables = Exact<{
  sessionId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type SignOutMutation = { signOut:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type DeletePlayerMutationVariables = Exact<{ [key: string]: never; }>;


export type DeletePlayerMutation = { deletePlayer:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type CreateTokenMutationVariables = Exact<{
  label: Scalars['String']['input'];
  scopes: Array<Scalars['String']['input']> | Scalars['String']['input'];
}>;


export type CreateTokenMutation = { createToken:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { scopes?: Array<string> | null, id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string } }
   };

export type SignInWithTokenMutationVariables = Exact<{
  token: Scalars['String']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
}>;


export type SignInWithTokenMutation = { signInWithToken:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }, player: { id: string, name: string } }
   };

export type CreateRecoveryCodeMutationVariables = Exact<{
  password: Scalars['String']['input'];
}>;


export type CreateRecoveryCodeMutation = { createRecoveryCode:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'RecoveryCodeSuccess', recoveryCode: string }
   };

export type RecoverAccountMutationVariables = Exact<{
  username: Scalars['String']['input'];
  code: Scalars['String']['input'];
  password: Scalars['String']['input'];
}>;


export type RecoverAccountMutation = { recoverAccount:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { id: string, label?: string | null, readOnly: boolean, isCurrent: boolean, createdAt: string, expiresAt: string }, player: { id: string, name: string } }
   };

export type AdminPlayersQueryVariables = Exact<{
  text?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminPlayersQuery = { admin: { players: { totalCount: number, nodes: Array<{ id: string, name: string, username?: string | null, isBanned: boolean, coins: number }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type AdminAuditLogQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminAuditLogQuery = { admin: { auditLog: { totalCount: number, nodes: Array<{ id: string, at: string, action: string, playerId?: string | null, reason?: string | null, details?: string | null, player?: { id: string, name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type WebhookFieldsFragment = { id: string, url: string, kinds: Array<WorldEventKind>, lastError?: string | null, lastDeliveredAt?: string | null, waiting: number, givenUp: number, lastGapAt?: string | null, isStopped: boolean };

export type AdminWebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminWebhooksQuery = { admin: { webhooks: Array<{ id: string, url: string, kinds: Array<WorldEventKind>, lastError?: string | null, lastDeliveredAt?: string | null, waiting: number, givenUp: number, lastGapAt?: string | null, isStopped: boolean }> } };

export type AdminRenamePlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminRenamePlayerMutation = { adminRenamePlayer:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminBanPlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminBanPlayerMutation = { adminBanPlayer:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminUnbanPlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminUnbanPlayerMutation = { adminUnbanPlayer:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminGrantCoinsMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  amount: Scalars['Int']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminGrantCoinsMutation = { adminGrantCoins:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminClearStandingMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  metric: Metric;
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminClearStandingMutation = { adminClearStanding:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminDeletePlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminDeletePlayerMutation = { adminDeletePlayer:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type AdminCreateRecoveryCodeMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminCreateRecoveryCodeMutation = { adminCreateRecoveryCode:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'RecoveryCodeSuccess', recoveryCode: string }
   };

export type AdminCreateWebhookMutationVariables = Exact<{
  url: Scalars['String']['input'];
  kinds: Array<WorldEventKind> | WorldEventKind;
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminCreateWebhookMutation = { adminCreateWebhook:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WebhookSuccess', secret: string, webhook: { id: string, url: string, kinds: Array<WorldEventKind>, lastError?: string | null, lastDeliveredAt?: string | null, waiting: number, givenUp: number, lastGapAt?: string | null, isStopped: boolean } }
   };

export type AdminDeleteWebhookMutationVariables = Exact<{
  webhookId: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdminDeleteWebhookMutation = { adminDeleteWebhook:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type PokemonFieldsFragment = { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } };

export type WildBattleFieldsFragment = { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> };

export type WildTurnFieldsFragment = { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null };

export type TrainerFieldsFragment = { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null };

export type WildTurnPlayedFragment = { turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } };

export type WorldQueryVariables = Exact<{
  region?: InputMaybe<Scalars['Int']['input']>;
}>;


export type WorldQuery = { map: { width: number, height: number, rows: Array<string> }, shop: Array<{ ball: BallKind, name: string, description: string, price: number }> };

export type TrainerQueryVariables = Exact<{ [key: string]: never; }>;


export type TrainerQuery = { me: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } };

export type RegionsQueryVariables = Exact<{ [key: string]: never; }>;


export type RegionsQuery = { regions: Array<{ number: number, name: string, speciesNeeded: number }> };

export type TravelMutationVariables = Exact<{
  region: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type TravelMutation = { travel:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type MoveMutationVariables = Exact<{
  direction: Direction;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type MoveMutation = { move:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'MoveSuccess', position: { x: number, y: number }, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null }
   };

export type ThrowBallMutationVariables = Exact<{
  ball: BallKind;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
}>;


export type ThrowBallMutation = { throwBall:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type StrikeMutationVariables = Exact<{
  pokemonId?: InputMaybe<Scalars['ID']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
}>;


export type StrikeMutation = { strike:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type FleeMutationVariables = Exact<{
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  battleId?: InputMaybe<Scalars['ID']['input']>;
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
}>;


export type FleeMutation = { flee:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type BuyBallsMutationVariables = Exact<{
  ball: BallKind;
  count?: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type BuyBallsMutation = { buyBalls:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type SetPartyMutationVariables = Exact<{
  pokemonIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetPartyMutation = { setParty:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, sequence: number, coins: number, region: { number: number, name: string }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type WildBattleReplayQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WildBattleReplayQuery = { battle?:
    | { __typename: 'Duel' }
    | { __typename: 'Raid' }
    | { __typename: 'WildBattle', id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, trainer: { id: string, name: string }, turns: Array<
        | { __typename: 'DuelTurn' }
        | { __typename: 'RaidTurn' }
        | { __typename: 'WildTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }
      >, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }
   | null };

export type BattleTurnsSubscriptionVariables = Exact<{
  battleId: Scalars['ID']['input'];
  afterTurn?: Scalars['Int']['input'];
}>;


export type BattleTurnsSubscription = { battleTurns:
    | { __typename: 'DuelTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean }
    | { __typename: 'RaidTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean }
    | { __typename: 'WildTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean }
   };

export type CreateCharacterMutationVariables = Exact<{
  name: Scalars['String']['input'];
  class: CharacterClass;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateCharacterMutation = { createCharacter:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type CharactersQueryVariables = Exact<{ [key: string]: never; }>;


export type CharactersQuery = { characters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }> };

export type AttackMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  targetId?: InputMaybe<Scalars['ID']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type AttackMutation = { attack:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type DamageMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  amount: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type DamageMutation = { damage:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type CastSpellMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  spell: Scalars['String']['input'];
  manaCost: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type CastSpellMutation = { castSpell:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type HealMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  amount: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type HealMutation = { heal:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type RestCharacterMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type RestCharacterMutation = { restCharacter:
    | { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type DeleteCharacterMutationVariables = Exact<{
  characterId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type DeleteCharacterMutation = { deleteCharacter:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

type CombatOutcome_CombatSuccess_Fragment = { __typename: 'CombatSuccess', log: Array<string>, character: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string }, target?: { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string } | null };

type CombatOutcome_GameError_Fragment = { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null };

export type CombatOutcomeFragment =
  | CombatOutcome_CombatSuccess_Fragment
  | CombatOutcome_GameError_Fragment
;

export type CharacterSheetFragment = { id: string, name: string, class: CharacterClass, health: number, maxHealth: number, attackPower: number, defense: number, mana?: number | null, maxMana?: number | null, isAlive: boolean, summary: string };

export type CreateDuelMutationVariables = Exact<{
  characterIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  opponentId?: InputMaybe<Scalars['ID']['input']>;
  againstBot?: InputMaybe<Scalars['Boolean']['input']>;
  rules?: InputMaybe<DuelRules>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateDuelMutation = { createDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type FindDuelMutationVariables = Exact<{
  characterIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  rules?: InputMaybe<DuelRules>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type FindDuelMutation = { findDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type LegalMovesQueryVariables = Exact<{
  duelId: Scalars['ID']['input'];
}>;


export type LegalMovesQuery = { battle?:
    | { __typename: 'Duel', id: string, turnCount: number, legalMoves: Array<{ action: DuelAction, targetId: string, description: string }> }
    | { __typename: 'Raid' }
    | { __typename: 'WildBattle' }
   | null };

export type JoinDuelMutationVariables = Exact<{
  duelId: Scalars['ID']['input'];
  characterIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  rules?: InputMaybe<DuelRules>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type JoinDuelMutation = { joinDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type PlayDuelTurnMutationVariables = Exact<{
  duelId: Scalars['ID']['input'];
  action: DuelAction;
  targetId: Scalars['ID']['input'];
  expectedTurn?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type PlayDuelTurnMutation = { playDuelTurn:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type ForfeitDuelMutationVariables = Exact<{
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type ForfeitDuelMutation = { forfeitDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type WithdrawDuelMutationVariables = Exact<{
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type WithdrawDuelMutation = { withdrawDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type DeclineDuelMutationVariables = Exact<{
  duelId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type DeclineDuelMutation = { declineDuel:
    | { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type FinishedDuelsQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type FinishedDuelsQuery = { me: { id: string, finishedDuels: { totalCount: number, nodes: Array<{ id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type MyDuelsQueryVariables = Exact<{
  rules?: InputMaybe<Array<DuelRules> | DuelRules>;
}>;


export type MyDuelsQuery = { me: { id: string, duelRating: number, duels: Array<{ id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }>, duelInvitations: Array<{ id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }> } };

export type LobbyQueryVariables = Exact<{
  status: BattleStatus;
  rules?: InputMaybe<Array<DuelRules> | DuelRules>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LobbyQuery = { duels: { totalCount: number, nodes: Array<{ id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type LiveLobbySubscriptionVariables = Exact<{
  status: BattleStatus;
  rules?: InputMaybe<Array<DuelRules> | DuelRules>;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LiveLobbySubscription = { duels: Array<{ id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }> };

export type ReplayDuelQueryVariables = Exact<{
  duelId: Scalars['ID']['input'];
}>;


export type ReplayDuelQuery = { battle?:
    | { __typename: 'Duel', id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, turns: Array<
        | { __typename: 'DuelTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, duelAction?: DuelAction | null, actorId?: string | null, targetId?: string | null, amount?: number | null, fury?: number | null, activeFighterId?: string | null, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, fighters: Array<{ fighterId: string, side: number, health: number, mana?: number | null, conditions: Array<Condition> }> }
        | { __typename: 'RaidTurn' }
        | { __typename: 'WildTurn' }
      >, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> }
    | { __typename: 'Raid', turns: Array<
        | { __typename: 'DuelTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, duelAction?: DuelAction | null, actorId?: string | null, targetId?: string | null, amount?: number | null, fury?: number | null, activeFighterId?: string | null, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, fighters: Array<{ fighterId: string, side: number, health: number, mana?: number | null, conditions: Array<Condition> }> }
        | { __typename: 'RaidTurn' }
        | { __typename: 'WildTurn' }
      > }
    | { __typename: 'WildBattle', turns: Array<
        | { __typename: 'DuelTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, duelAction?: DuelAction | null, actorId?: string | null, targetId?: string | null, amount?: number | null, fury?: number | null, activeFighterId?: string | null, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, fighters: Array<{ fighterId: string, side: number, health: number, mana?: number | null, conditions: Array<Condition> }> }
        | { __typename: 'RaidTurn' }
        | { __typename: 'WildTurn' }
      > }
   | null };

export type WatchDuelSubscriptionVariables = Exact<{
  battleId: Scalars['ID']['input'];
  afterTurn?: InputMaybe<Scalars['Int']['input']>;
}>;


export type WatchDuelSubscription = { battleTurns:
    | { __typename: 'DuelTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, duelAction?: DuelAction | null, actorId?: string | null, targetId?: string | null, amount?: number | null, fury?: number | null, activeFighterId?: string | null, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, fighters: Array<{ fighterId: string, side: number, health: number, mana?: number | null, conditions: Array<Condition> }> }
    | { __typename: 'RaidTurn' }
    | { __typename: 'WildTurn' }
   };

type DuelOutcome_DuelSuccess_Fragment = { __typename: 'DuelSuccess', duel: { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> } };

type DuelOutcome_GameError_Fragment = { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null };

export type DuelOutcomeFragment =
  | DuelOutcome_DuelSuccess_Fragment
  | DuelOutcome_GameError_Fragment
;

export type DuelStateFragment = { id: string, rules: DuelRules, status: BattleStatus, turnCount: number, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, activeFighter?: { id: string } | null, invitee?: { id: string, name: string } | null, sides: Array<{ isBot: boolean, ratingChange?: number | null, player?: { id: string, name: string } | null, fighters: Array<{ id: string, name: string, class: CharacterClass, health: number, maxHealth: number, mana?: number | null, maxMana?: number | null }> }> };

export type DuelTurnFactsFragment = { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, duelAction?: DuelAction | null, actorId?: string | null, targetId?: string | null, amount?: number | null, fury?: number | null, activeFighterId?: string | null, deadline?: string | null, winningSide?: number | null, endReason?: DuelEnd | null, fighters: Array<{ fighterId: string, side: number, health: number, mana?: number | null, conditions: Array<Condition> }> };

export type CreateGoalMutationVariables = Exact<{
  input: CreateGoalInput;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateGoalMutation = { createGoal:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GoalSuccess', goal:
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
       }
   };

export type GoalsQueryVariables = Exact<{
  completed?: InputMaybe<Scalars['Boolean']['input']>;
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GoalsQuery = { me: { id: string, score: number, level: number, coins: number, goals: { totalCount: number, nodes: Array<
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
      >, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type RecordEventMutationVariables = Exact<{
  goalId: Scalars['ID']['input'];
  occurredAt?: InputMaybe<Scalars['DateTime']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type RecordEventMutation = { recordEvent:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'RecordSuccess', record: { id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }, goal:
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
      , player: { id: string, score: number, level: number, coins: number } }
   };

export type UndoRecordMutationVariables = Exact<{
  recordId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type UndoRecordMutation = { undoRecord:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'RecordSuccess', record: { id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }, goal:
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
      , player: { id: string, score: number, level: number, coins: number } }
   };

export type UpdateGoalMutationVariables = Exact<{
  goalId: Scalars['ID']['input'];
  input: UpdateGoalInput;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type UpdateGoalMutation = { updateGoal:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GoalSuccess', goal:
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
       }
   };

export type DeleteGoalMutationVariables = Exact<{
  goalId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type DeleteGoalMutation = { deleteGoal:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type GoalHistoryQueryVariables = Exact<{
  goalId: Scalars['ID']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GoalHistoryQuery = { me: { id: string, goal?:
      | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, records: { totalCount: number, nodes: Array<{ id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } }, streak: { current: number, longest: number } }
      | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, records: { totalCount: number, nodes: Array<{ id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } }, streak: { current: number, longest: number } }
      | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, records: { totalCount: number, nodes: Array<{ id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } }, streak: { current: number, longest: number } }
     | null } };

export type PointsByDayQueryVariables = Exact<{
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
}>;


export type PointsByDayQuery = { me: { id: string, pointsByDay: Array<{ day: string, points: number }> } };

export type ExportGoalsQueryVariables = Exact<{
  format?: InputMaybe<ExportFormat>;
}>;


export type ExportGoalsQuery = { me: { id: string, exportGoals: string } };

export type ImportGoalsMutationVariables = Exact<{
  text: Scalars['String']['input'];
  mode?: InputMaybe<ImportMode>;
  checklistOrder?: InputMaybe<Array<ChecklistField> | ChecklistField>;
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type ImportGoalsMutation = { importGoals:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'ImportSuccess', fileScore?: number | null, goals: Array<{ kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, done?: number | null, target?: number | null, bonus?: number | null, isArchived: boolean, recordCount: number, skipCount: number, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null }>, warnings: Array<{ line?: number | null, message: string }>, player: { id: string, score: number, level: number, coins: number } }
   };

type GoalFields_ChecklistGoal_Fragment = { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } };

type GoalFields_EternalGoal_Fragment = { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } };

type GoalFields_SimpleGoal_Fragment = { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } };

export type GoalFieldsFragment =
  | GoalFields_ChecklistGoal_Fragment
  | GoalFields_EternalGoal_Fragment
  | GoalFields_SimpleGoal_Fragment
;

export type GoalRecordFieldsFragment = { id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean };

export type RecordOutcomeFragment = { record: { id: string, occurredAt: string, day: string, points: number, bonus: number, undone: boolean }, goal:
    | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
    | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
    | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, description: string, points: number, isComplete: boolean, details: string, streak: { current: number, longest: number } }
  , player: { id: string, score: number, level: number, coins: number } };

export type EvolutionsQueryVariables = Exact<{
  number: Scalars['Int']['input'];
}>;


export type EvolutionsQuery = { species?: { id: string, name: string, evolutions: Array<{ level: number, into: { id: string, number: number, name: string } }> } | null };

export type TrainPokemonMutationVariables = Exact<{
  pokemonId: Scalars['ID']['input'];
  levels?: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type TrainPokemonMutation = { trainPokemon:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PokemonSuccess', pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, player: { id: string, candy: number } }
   };

export type EvolvePokemonMutationVariables = Exact<{
  pokemonId: Scalars['ID']['input'];
  into: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type EvolvePokemonMutation = { evolvePokemon:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PokemonSuccess', pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, player: { id: string, candy: number } }
   };

type PokemonOutcome_GameError_Fragment = { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null };

type PokemonOutcome_PokemonSuccess_Fragment = { __typename: 'PokemonSuccess', pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, player: { id: string, candy: number } };

export type PokemonOutcomeFragment =
  | PokemonOutcome_GameError_Fragment
  | PokemonOutcome_PokemonSuccess_Fragment
;

export type CheckInsQueryVariables = Exact<{ [key: string]: never; }>;


export type CheckInsQuery = { me: { id: string, candy: number, checkInsToday: { day: string, goalIds: Array<string>, paid: number, limit: number } } };

export type GuildFieldsFragment = { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> };

type GuildOutcome_GameError_Fragment = { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null };

type GuildOutcome_GuildSuccess_Fragment = { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } };

export type GuildOutcomeFragment =
  | GuildOutcome_GameError_Fragment
  | GuildOutcome_GuildSuccess_Fragment
;

export type MyGuildsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyGuildsQuery = { me: { id: string, guilds: Array<{ id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> }> } };

export type GuildQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GuildQuery = { guild?: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } | null };

export type LiveGuildSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LiveGuildSubscription = { guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } };

export type GuildBoardQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  metric: Metric;
  period: Period;
  previous?: Scalars['Boolean']['input'];
}>;


export type GuildBoardQuery = { guild?: { id: string, leaderboard: { from?: string | null, to?: string | null, metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } } | null };

export type LiveGuildBoardSubscriptionVariables = Exact<{
  guildId: Scalars['ID']['input'];
  metric: Metric;
  period: Period;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LiveGuildBoardSubscription = { leaderboard: { from?: string | null, to?: string | null, metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } };

export type CreateGuildMutationVariables = Exact<{
  name: Scalars['String']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateGuildMutation = { createGuild:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } }
   };

export type JoinGuildMutationVariables = Exact<{
  code: Scalars['String']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type JoinGuildMutation = { joinGuild:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } }
   };

export type LeaveGuildMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type LeaveGuildMutation = { leaveGuild:
    | { __typename: 'DoneSuccess', id: string }
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
   };

export type RemoveGuildMemberMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type RemoveGuildMemberMutation = { removeGuildMember:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } }
   };

export type HandOverGuildMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type HandOverGuildMutation = { handOverGuild:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } }
   };

export type ResetJoinCodeMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type ResetJoinCodeMutation = { resetJoinCode:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, name: string, timeZone: string, joinCode?: string | null, maxMembers: number, owner: { id: string, name: string }, members: Array<{ id: string, name: string }> } }
   };

export type CreateWallTokenMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
}>;


export type CreateWallTokenMutation = { createWallToken:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WallTokenSuccess', token: string }
   };

export type RaidFieldsFragment = { id: string, status: BattleStatus, turnCount: number, hp: number, maxHp: number, endsAt: string, nextAt: string, fighterIds: Array<string>, boss: { number: number, name: string, types: Array<PokemonType> } };

export type LatestRaidQueryVariables = Exact<{
  guildId: Scalars['ID']['input'];
}>;


export type LatestRaidQuery = { guild?: { id: string, raid?: { id: string, status: BattleStatus, turnCount: number, hp: number, maxHp: number, endsAt: string, nextAt: string, fighterIds: Array<string>, boss: { number: number, name: string, types: Array<PokemonType> } } | null } | null };

export type StartRaidMutationVariables = Exact<{
  guildId: Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type StartRaidMutation = { startRaid:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GuildSuccess', guild: { id: string, raid?: { id: string, status: BattleStatus, turnCount: number, hp: number, maxHp: number, endsAt: string, nextAt: string, fighterIds: Array<string>, boss: { number: number, name: string, types: Array<PokemonType> } } | null } }
   };

export type RaidTurnsSubscriptionVariables = Exact<{
  battleId: Scalars['ID']['input'];
  afterTurn?: Scalars['Int']['input'];
  cursor?: InputMaybe<Scalars['String']['input']>;
}>;


export type RaidTurnsSubscription = { battleTurns:
    | { __typename: 'DuelTurn', number: number, cursor: string, at: string, log: Array<string>, isFinal: boolean }
    | { __typename: 'RaidTurn', damage: number, hp: number, number: number, cursor: string, at: string, log: Array<string>, isFinal: boolean, player?: { id: string, name: string } | null }
    | { __typename: 'WildTurn', number: number, cursor: string, at: string, log: Array<string>, isFinal: boolean }
   };

export type HabitsQueryVariables = Exact<{
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  completed?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type HabitsQuery = { me: { id: string, today: string, dayStartHour: number, goals: { totalCount: number, nodes: Array<
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
      >, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type GoalDaysQueryVariables = Exact<{
  goalId: Scalars['ID']['input'];
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
}>;


export type GoalDaysQuery = { me: { id: string, goal?:
      | { id: string, days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
      | { id: string, days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
      | { id: string, days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
     | null } };

export type SkipDayMutationVariables = Exact<{
  goalId: Scalars['ID']['input'];
  day: Scalars['Date']['input'];
  skipped?: InputMaybe<Scalars['Boolean']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type SkipDayMutation = { skipDay:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GoalSuccess', goal:
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
       }
   };

export type RecordOfDayQueryVariables = Exact<{
  goalId: Scalars['ID']['input'];
  day: Scalars['Date']['input'];
}>;


export type RecordOfDayQuery = { me: { id: string, goal?:
      | { id: string, days: Array<{ lastRecord?: { id: string } | null }> }
      | { id: string, days: Array<{ lastRecord?: { id: string } | null }> }
      | { id: string, days: Array<{ lastRecord?: { id: string } | null }> }
     | null } };

export type ArchiveGoalMutationVariables = Exact<{
  goalId: Scalars['ID']['input'];
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type ArchiveGoalMutation = { archiveGoal:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'GoalSuccess', goal:
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
       }
   };

type HabitFields_ChecklistGoal_Fragment = { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type HabitFields_EternalGoal_Fragment = { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type HabitFields_SimpleGoal_Fragment = { id: string, kind: GoalKind, name: string, details: string, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

export type HabitFieldsFragment =
  | HabitFields_ChecklistGoal_Fragment
  | HabitFields_EternalGoal_Fragment
  | HabitFields_SimpleGoal_Fragment
;

export type GoalDayFieldsFragment = { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null };

export type RefusalFragment = { code: GameErrorCode, message: string, field?: string | null };

export type CreatePlayerMutationVariables = Exact<{
  name: Scalars['String']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  seed?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreatePlayerMutation = { createPlayer:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'SessionSuccess', token: string, session: { id: string, label?: string | null, readOnly: boolean, expiresAt: string }, player: { id: string, name: string, timeZone: string, sequence: number } }
   };

export type CreateStreamTicketMutationVariables = Exact<{ [key: string]: never; }>;


export type CreateStreamTicketMutation = { createStreamTicket:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'StreamTicketSuccess', ticket: string, expiresAt: string }
   };

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { id: string, name: string, timeZone: string, isSandbox: boolean, sequence: number, coins: number } };

export type UpdatePlayerMutationVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  dayStartHour?: InputMaybe<Scalars['Int']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type UpdatePlayerMutation = { updatePlayer:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, name: string, timeZone: string } }
   };

export type PlayerEventsSubscriptionVariables = Exact<{
  after?: InputMaybe<Scalars['SafeInt']['input']>;
}>;


export type PlayerEventsSubscription = { playerEvents:
    | { __typename: 'BallThrown', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'BallsBought', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterAttacked', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterCreated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterDamaged', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterDeleted', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterHealed', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CharacterRested', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'CoinsGranted', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DaySkipped', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DuelCreated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DuelEnded', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DuelOffered', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DuelStarted', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'DuelTurnStarted', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GoalCreated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GoalDeleted', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GoalRecorded', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GoalUpdated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GoalsImported', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GuildJoined', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'GuildLeft', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PartyChanged', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PartyHealed', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PlayerRegistered', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PlayerUpdated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonCaught', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonEncountered', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonEvolved', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonStruck', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonTrained', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'RecordUndone', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'RecoveryCodeIssued', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'RecoveryCodeUsed', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'SpellCast', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'SpoilsWon', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'StandingCleared', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TacticalDuelOffered', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TrainerFled', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TrainerMoved', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TrainerTravelled', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'UnknownEvent', sequence: number, at: string, message: string, idempotencyKey?: string | null }
   };

export type FeaturesQueryVariables = Exact<{ [key: string]: never; }>;


export type FeaturesQuery = { serverInfo: { features: Array<string> } };

export type PublicProfileQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PublicProfileQuery = { player?: { id: string, name: string } | null };

export type SpeciesFieldsFragment = { id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } };

export type SeenSpeciesQueryVariables = Exact<{
  uncaughtOnly?: Scalars['Boolean']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SeenSpeciesQuery = { pokedex: { id: string, seen: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, encounters: number, captures: number, isOwned: boolean, successRate: number, species: { id: string, number: number, name: string, types: Array<PokemonType> } }> } } };

export type CapturedPokemonQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CapturedPokemonQuery = { pokedex: { id: string, captured: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }> } } };

export type PokedexEntryQueryVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['Int']['input']>;
}>;


export type PokedexEntryQuery = { pokedex: { id: string, entry?: { id: string, encounters: number, captures: number, isOwned: boolean, successRate: number, species: { id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } } } | null } };

export type SearchSpeciesQueryVariables = Exact<{
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<PokemonType>;
  generation?: InputMaybe<Scalars['Int']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SearchSpeciesQuery = { searchSpecies: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } }> } };

export type LeaderboardFieldsFragment = { metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> };

export type WorldStatsFieldsFragment = { players: number, encounters: number, captures: number, duels: number, goalRecords: number };

export type LeaderboardQueryVariables = Exact<{
  metric: Metric;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LeaderboardQuery = { leaderboard: { metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } };

export type PeriodBoardFieldsFragment = { from?: string | null, to?: string | null, metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> };

export type PeriodBoardQueryVariables = Exact<{
  metric: Metric;
  period: Period;
  previous?: Scalars['Boolean']['input'];
  around?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type PeriodBoardQuery = { leaderboard: { from?: string | null, to?: string | null, metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } };

export type LivePeriodBoardSubscriptionVariables = Exact<{
  metric: Metric;
  period: Period;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LivePeriodBoardSubscription = { leaderboard: { from?: string | null, to?: string | null, metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } };

export type RanksQueryVariables = Exact<{ [key: string]: never; }>;


export type RanksQuery = { me: { id: string, pointsRank?: number | null, speciesRank?: number | null, duelRank?: number | null } };

export type WorldStatsQueryVariables = Exact<{ [key: string]: never; }>;


export type WorldStatsQuery = { worldStats: { players: number, encounters: number, captures: number, duels: number, goalRecords: number } };

export type LiveLeaderboardSubscriptionVariables = Exact<{
  metric: Metric;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LiveLeaderboardSubscription = { leaderboard: { metric: Metric, rows: Array<{ rank: number, value: number, player: { id: string, name: string } }> } };

export type LiveWorldStatsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type LiveWorldStatsSubscription = { worldStats: { players: number, encounters: number, captures: number, duels: number, goalRecords: number } };

export type WorldEventFieldsFragment = { id: string, cursor: string, kind: WorldEventKind, at: string, message: string, battleId?: string | null, player?: { id: string, name: string } | null, opponent?: { id: string, name: string } | null, winner?: { id: string, name: string } | null };

export type WorldEventsSubscriptionVariables = Exact<{
  cursor?: InputMaybe<Scalars['String']['input']>;
  kinds?: InputMaybe<Array<WorldEventKind> | WorldEventKind>;
}>;


export type WorldEventsSubscription = { worldEvents: { id: string, cursor: string, kind: WorldEventKind, at: string, message: string, battleId?: string | null, player?: { id: string, name: string } | null, opponent?: { id: string, name: string } | null, winner?: { id: string, name: string } | null } };

export type LatestWorldEventsSubscriptionVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type LatestWorldEventsSubscription = { latestWorldEvents: Array<{ id: string, cursor: string, kind: WorldEventKind, at: string, message: string, battleId?: string | null, player?: { id: string, name: string } | null, opponent?: { id: string, name: string } | null, winner?: { id: string, name: string } | null }> };

export type CatchesSubscriptionVariables = Exact<{
  cursor?: InputMaybe<Scalars['String']['input']>;
}>;


export type CatchesSubscription = { worldEvents: { pokemonLevel?: number | null, id: string, cursor: string, kind: WorldEventKind, at: string, message: string, battleId?: string | null, species?: { number: number, name: string } | null, player?: { id: string, name: string } | null, opponent?: { id: string, name: string } | null, winner?: { id: string, name: string } | null } };

export type WorldLogQueryVariables = Exact<{
  cursor?: InputMaybe<Scalars['String']['input']>;
  kinds?: InputMaybe<Array<WorldEventKind> | WorldEventKind>;
  first?: InputMaybe<Scalars['Int']['input']>;
}>;


export type WorldLogQuery = { worldEvents: Array<{ id: string, cursor: string, kind: WorldEventKind, at: string, message: string, battleId?: string | null, player?: { id: string, name: string } | null, opponent?: { id: string, name: string } | null, winner?: { id: string, name: string } | null }> };

export type WorldFeedQueryVariables = Exact<{ [key: string]: never; }>;


export type WorldFeedQuery = { worldFeed: { cursor: string, kinds: Array<WorldEventKind> } };

export type WorldHistoryQueryVariables = Exact<{
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
}>;


export type WorldHistoryQuery = { worldHistory: Array<{ day: string, players: number, encounters: number, captures: number, duels: number, goalRecords: number }> };

export const SessionFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}}]} as unknown as DocumentNode<SessionFieldsFragment, unknown>;
export const AccountFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AccountFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"sessions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}}]} as unknown as DocumentNode<AccountFieldsFragment, unknown>;
export const WebhookFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WebhookFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Webhook"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"url"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"}},{"kind":"Field","name":{"kind":"Name","value":"lastError"}},{"kind":"Field","name":{"kind":"Name","value":"lastDeliveredAt"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}},{"kind":"Field","name":{"kind":"Name","value":"givenUp"}},{"kind":"Field","name":{"kind":"Name","value":"lastGapAt"}},{"kind":"Field","name":{"kind":"Name","value":"isStopped"}}]}}]} as unknown as DocumentNode<WebhookFieldsFragment, unknown>;
export const WildTurnFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}}]} as unknown as DocumentNode<WildTurnFieldsFragment, unknown>;
export const PokemonFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<PokemonFieldsFragment, unknown>;
export const WildBattleFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<WildBattleFieldsFragment, unknown>;
export const TrainerFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}}]} as unknown as DocumentNode<TrainerFieldsFragment, unknown>;
export const WildTurnPlayedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}}]} as unknown as DocumentNode<WildTurnPlayedFragment, unknown>;
export const CharacterSheetFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}}]} as unknown as DocumentNode<CharacterSheetFragment, unknown>;
export const RefusalFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<RefusalFragment, unknown>;
export const CombatOutcomeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CombatOutcomeFragment, unknown>;
export const DuelStateFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}}]} as unknown as DocumentNode<DuelStateFragment, unknown>;
export const DuelOutcomeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<DuelOutcomeFragment, unknown>;
export const DuelTurnFactsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelTurnFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"duelAction"}},{"kind":"Field","name":{"kind":"Name","value":"actorId"}},{"kind":"Field","name":{"kind":"Name","value":"targetId"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"fury"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighterId"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fighterId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"}}]}}]}}]} as unknown as DocumentNode<DuelTurnFactsFragment, unknown>;
export const GoalRecordFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalRecordFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalRecord"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"occurredAt"}},{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"undone"}}]}}]} as unknown as DocumentNode<GoalRecordFieldsFragment, unknown>;
export const GoalFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<GoalFieldsFragment, unknown>;
export const RecordOutcomeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecordSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"record"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalRecordFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalRecordFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalRecord"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"occurredAt"}},{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"undone"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<RecordOutcomeFragment, unknown>;
export const PokemonOutcomeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"candy"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<PokemonOutcomeFragment, unknown>;
export const GuildFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<GuildFieldsFragment, unknown>;
export const GuildOutcomeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<GuildOutcomeFragment, unknown>;
export const RaidFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RaidFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Raid"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"nextAt"}},{"kind":"Field","name":{"kind":"Name","value":"fighterIds"}},{"kind":"Field","name":{"kind":"Name","value":"boss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]} as unknown as DocumentNode<RaidFieldsFragment, unknown>;
export const GoalDayFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}}]} as unknown as DocumentNode<GoalDayFieldsFragment, unknown>;
export const HabitFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"HabitFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalDayFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}}]} as unknown as DocumentNode<HabitFieldsFragment, unknown>;
export const SpeciesFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<SpeciesFieldsFragment, unknown>;
export const WorldStatsFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldStatsFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"duels"}},{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]} as unknown as DocumentNode<WorldStatsFieldsFragment, unknown>;
export const LeaderboardFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<LeaderboardFieldsFragment, unknown>;
export const PeriodBoardFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PeriodBoardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<PeriodBoardFieldsFragment, unknown>;
export const WorldEventFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldEventFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"opponent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"winner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<WorldEventFieldsFragment, unknown>;
export const AccountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Account"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"AccountFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AccountFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"sessions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}}]}}]} as unknown as DocumentNode<AccountQuery, AccountQueryVariables>;
export const RegisterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Register"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"username"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"password"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"register"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"username"},"value":{"kind":"Variable","name":{"kind":"Name","value":"username"}}},{"kind":"Argument","name":{"kind":"Name","value":"password"},"value":{"kind":"Variable","name":{"kind":"Name","value":"password"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<RegisterMutation, RegisterMutationVariables>;
export const SignInDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignIn"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"username"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"password"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signIn"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"username"},"value":{"kind":"Variable","name":{"kind":"Name","value":"username"}}},{"kind":"Argument","name":{"kind":"Name","value":"password"},"value":{"kind":"Variable","name":{"kind":"Name","value":"password"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SignInMutation, SignInMutationVariables>;
export const ChangePasswordDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ChangePassword"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"current"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"next"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"changePassword"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"current"},"value":{"kind":"Variable","name":{"kind":"Name","value":"current"}}},{"kind":"Argument","name":{"kind":"Name","value":"next"},"value":{"kind":"Variable","name":{"kind":"Name","value":"next"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"AccountFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"AccountFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"sessions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<ChangePasswordMutation, ChangePasswordMutationVariables>;
export const CreateReadTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateReadToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"label"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createReadToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"label"},"value":{"kind":"Variable","name":{"kind":"Name","value":"label"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateReadTokenMutation, CreateReadTokenMutationVariables>;
export const SignOutDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignOut"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signOut"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"sessionId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sessionId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SignOutMutation, SignOutMutationVariables>;
export const DeletePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeletePlayer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deletePlayer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<DeletePlayerMutation, DeletePlayerMutationVariables>;
export const CreateTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"label"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"scopes"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"label"},"value":{"kind":"Variable","name":{"kind":"Name","value":"label"}}},{"kind":"Argument","name":{"kind":"Name","value":"scopes"},"value":{"kind":"Variable","name":{"kind":"Name","value":"scopes"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}},{"kind":"Field","name":{"kind":"Name","value":"scopes"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateTokenMutation, CreateTokenMutationVariables>;
export const SignInWithTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignInWithToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"token"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signInWithToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"token"},"value":{"kind":"Variable","name":{"kind":"Name","value":"token"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SignInWithTokenMutation, SignInWithTokenMutationVariables>;
export const CreateRecoveryCodeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateRecoveryCode"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"password"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createRecoveryCode"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"password"},"value":{"kind":"Variable","name":{"kind":"Name","value":"password"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecoveryCodeSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"recoveryCode"},"name":{"kind":"Name","value":"code"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateRecoveryCodeMutation, CreateRecoveryCodeMutationVariables>;
export const RecoverAccountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RecoverAccount"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"username"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"code"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"password"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"recoverAccount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"username"},"value":{"kind":"Variable","name":{"kind":"Name","value":"username"}}},{"kind":"Argument","name":{"kind":"Name","value":"code"},"value":{"kind":"Variable","name":{"kind":"Name","value":"code"}}},{"kind":"Argument","name":{"kind":"Name","value":"password"},"value":{"kind":"Variable","name":{"kind":"Name","value":"password"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Session"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<RecoverAccountMutation, RecoverAccountMutationVariables>;
export const AdminPlayersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AdminPlayers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"isBanned"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}}]} as unknown as DocumentNode<AdminPlayersQuery, AdminPlayersQueryVariables>;
export const AdminAuditLogDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AdminAuditLog"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"auditLog"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"playerId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"details"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}}]} as unknown as DocumentNode<AdminAuditLogQuery, AdminAuditLogQueryVariables>;
export const AdminWebhooksDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AdminWebhooks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"webhooks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WebhookFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WebhookFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Webhook"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"url"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"}},{"kind":"Field","name":{"kind":"Name","value":"lastError"}},{"kind":"Field","name":{"kind":"Name","value":"lastDeliveredAt"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}},{"kind":"Field","name":{"kind":"Name","value":"givenUp"}},{"kind":"Field","name":{"kind":"Name","value":"lastGapAt"}},{"kind":"Field","name":{"kind":"Name","value":"isStopped"}}]}}]} as unknown as DocumentNode<AdminWebhooksQuery, AdminWebhooksQueryVariables>;
export const AdminRenamePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminRenamePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminRenamePlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminRenamePlayerMutation, AdminRenamePlayerMutationVariables>;
export const AdminBanPlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminBanPlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminBanPlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminBanPlayerMutation, AdminBanPlayerMutationVariables>;
export const AdminUnbanPlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminUnbanPlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminUnbanPlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminUnbanPlayerMutation, AdminUnbanPlayerMutationVariables>;
export const AdminGrantCoinsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminGrantCoins"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"amount"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminGrantCoins"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"amount"},"value":{"kind":"Variable","name":{"kind":"Name","value":"amount"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminGrantCoinsMutation, AdminGrantCoinsMutationVariables>;
export const AdminClearStandingDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminClearStanding"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminClearStanding"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminClearStandingMutation, AdminClearStandingMutationVariables>;
export const AdminDeletePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminDeletePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminDeletePlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminDeletePlayerMutation, AdminDeletePlayerMutationVariables>;
export const AdminCreateRecoveryCodeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminCreateRecoveryCode"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminCreateRecoveryCode"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecoveryCodeSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"recoveryCode"},"name":{"kind":"Name","value":"code"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminCreateRecoveryCodeMutation, AdminCreateRecoveryCodeMutationVariables>;
export const AdminCreateWebhookDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminCreateWebhook"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"url"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEventKind"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminCreateWebhook"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"url"},"value":{"kind":"Variable","name":{"kind":"Name","value":"url"}}},{"kind":"Argument","name":{"kind":"Name","value":"kinds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WebhookSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}},{"kind":"Field","name":{"kind":"Name","value":"webhook"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WebhookFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WebhookFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Webhook"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"url"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"}},{"kind":"Field","name":{"kind":"Name","value":"lastError"}},{"kind":"Field","name":{"kind":"Name","value":"lastDeliveredAt"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}},{"kind":"Field","name":{"kind":"Name","value":"givenUp"}},{"kind":"Field","name":{"kind":"Name","value":"lastGapAt"}},{"kind":"Field","name":{"kind":"Name","value":"isStopped"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminCreateWebhookMutation, AdminCreateWebhookMutationVariables>;
export const AdminDeleteWebhookDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AdminDeleteWebhook"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"webhookId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminDeleteWebhook"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"webhookId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"webhookId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<AdminDeleteWebhookMutation, AdminDeleteWebhookMutationVariables>;
export const WorldDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"World"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"region"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}},"defaultValue":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"map"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"region"},"value":{"kind":"Variable","name":{"kind":"Name","value":"region"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"width"}},{"kind":"Field","name":{"kind":"Name","value":"height"}},{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"shop"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"price"}}]}}]}}]} as unknown as DocumentNode<WorldQuery, WorldQueryVariables>;
export const TrainerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Trainer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}}]} as unknown as DocumentNode<TrainerQuery, TrainerQueryVariables>;
export const RegionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Regions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"regions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"speciesNeeded"}}]}}]}}]} as unknown as DocumentNode<RegionsQuery, RegionsQueryVariables>;
export const TravelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Travel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"region"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"travel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"region"},"value":{"kind":"Variable","name":{"kind":"Name","value":"region"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<TravelMutation, TravelMutationVariables>;
export const MoveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Move"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Direction"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"move"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoveSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<MoveMutation, MoveMutationVariables>;
export const ThrowBallDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ThrowBall"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ball"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BallKind"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"throwBall"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"ball"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ball"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}},{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<ThrowBallMutation, ThrowBallMutationVariables>;
export const StrikeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Strike"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"strike"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}},{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<StrikeMutation, StrikeMutationVariables>;
export const FleeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Flee"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"flee"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}},{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<FleeMutation, FleeMutationVariables>;
export const BuyBallsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"BuyBalls"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ball"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BallKind"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"count"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"1"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"buyBalls"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"ball"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ball"}}},{"kind":"Argument","name":{"kind":"Name","value":"count"},"value":{"kind":"Variable","name":{"kind":"Name","value":"count"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<BuyBallsMutation, BuyBallsMutationVariables>;
export const SetPartyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetParty"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonIds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setParty"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SetPartyMutation, SetPartyMutationVariables>;
export const WildBattleReplayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WildBattleReplay"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}},{"kind":"Field","name":{"kind":"Name","value":"trainer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"turns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}}]} as unknown as DocumentNode<WildBattleReplayQuery, WildBattleReplayQueryVariables>;
export const BattleTurnsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"BattleTurns"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleTurns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"afterTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}}]}}]}}]} as unknown as DocumentNode<BattleTurnsSubscription, BattleTurnsSubscriptionVariables>;
export const CreateCharacterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateCharacter"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"class"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CharacterClass"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createCharacter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"class"},"value":{"kind":"Variable","name":{"kind":"Name","value":"class"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<CreateCharacterMutation, CreateCharacterMutationVariables>;
export const CharactersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Characters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"characters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}}]} as unknown as DocumentNode<CharactersQuery, CharactersQueryVariables>;
export const AttackDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Attack"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"targetId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"attack"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"targetId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"targetId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<AttackMutation, AttackMutationVariables>;
export const DamageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Damage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"amount"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"damage"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"amount"},"value":{"kind":"Variable","name":{"kind":"Name","value":"amount"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<DamageMutation, DamageMutationVariables>;
export const CastSpellDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CastSpell"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"spell"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"manaCost"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"castSpell"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"spell"},"value":{"kind":"Variable","name":{"kind":"Name","value":"spell"}}},{"kind":"Argument","name":{"kind":"Name","value":"manaCost"},"value":{"kind":"Variable","name":{"kind":"Name","value":"manaCost"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<CastSpellMutation, CastSpellMutationVariables>;
export const HealDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Heal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"amount"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"heal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"amount"},"value":{"kind":"Variable","name":{"kind":"Name","value":"amount"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<HealMutation, HealMutationVariables>;
export const RestCharacterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RestCharacter"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"restCharacter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CombatOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CharacterSheet"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Character"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"attackPower"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}},{"kind":"Field","name":{"kind":"Name","value":"isAlive"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CombatOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CombatSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"character"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}},{"kind":"Field","name":{"kind":"Name","value":"target"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CharacterSheet"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<RestCharacterMutation, RestCharacterMutationVariables>;
export const DeleteCharacterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeleteCharacter"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deleteCharacter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<DeleteCharacterMutation, DeleteCharacterMutationVariables>;
export const CreateDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"opponentId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"againstBot"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}},"defaultValue":{"kind":"BooleanValue","value":false}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}},"defaultValue":{"kind":"EnumValue","value":"CLASSIC"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"opponentId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"opponentId"}}},{"kind":"Argument","name":{"kind":"Name","value":"againstBot"},"value":{"kind":"Variable","name":{"kind":"Name","value":"againstBot"}}},{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<CreateDuelMutation, CreateDuelMutationVariables>;
export const FindDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"FindDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}},"defaultValue":{"kind":"EnumValue","value":"TACTICAL"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"findDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"characterIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<FindDuelMutation, FindDuelMutationVariables>;
export const LegalMovesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LegalMoves"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"legalMoves"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"targetId"}},{"kind":"Field","name":{"kind":"Name","value":"description"}}]}}]}}]}}]}}]} as unknown as DocumentNode<LegalMovesQuery, LegalMovesQueryVariables>;
export const JoinDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"JoinDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}},"defaultValue":{"kind":"EnumValue","value":"CLASSIC"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"joinDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"duelId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}},{"kind":"Argument","name":{"kind":"Name","value":"characterIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"characterIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<JoinDuelMutation, JoinDuelMutationVariables>;
export const PlayDuelTurnDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PlayDuelTurn"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"action"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelAction"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"targetId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playDuelTurn"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"duelId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}},{"kind":"Argument","name":{"kind":"Name","value":"action"},"value":{"kind":"Variable","name":{"kind":"Name","value":"action"}}},{"kind":"Argument","name":{"kind":"Name","value":"targetId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"targetId"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedTurn"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<PlayDuelTurnMutation, PlayDuelTurnMutationVariables>;
export const ForfeitDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ForfeitDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"forfeitDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"duelId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<ForfeitDuelMutation, ForfeitDuelMutationVariables>;
export const WithdrawDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"WithdrawDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"withdrawDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"duelId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<WithdrawDuelMutation, WithdrawDuelMutationVariables>;
export const DeclineDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeclineDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"declineDuel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"duelId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duel"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<DeclineDuelMutation, DeclineDuelMutationVariables>;
export const FinishedDuelsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FinishedDuels"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"finishedDuels"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}}]} as unknown as DocumentNode<FinishedDuelsQuery, FinishedDuelsQueryVariables>;
export const MyDuelsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MyDuels"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}}}},"defaultValue":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CLASSIC"}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"duelRating"}},{"kind":"Field","name":{"kind":"Name","value":"duels"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}},{"kind":"Field","name":{"kind":"Name","value":"duelInvitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}}]} as unknown as DocumentNode<MyDuelsQuery, MyDuelsQueryVariables>;
export const LobbyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Lobby"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"status"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BattleStatus"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}}}},"defaultValue":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CLASSIC"}]}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"status"},"value":{"kind":"Variable","name":{"kind":"Name","value":"status"}}},{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}}]} as unknown as DocumentNode<LobbyQuery, LobbyQueryVariables>;
export const LiveLobbyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveLobby"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"status"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BattleStatus"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"rules"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DuelRules"}}}},"defaultValue":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CLASSIC"}]}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"status"},"value":{"kind":"Variable","name":{"kind":"Name","value":"status"}}},{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"Variable","name":{"kind":"Name","value":"rules"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}}]} as unknown as DocumentNode<LiveLobbySubscription, LiveLobbySubscriptionVariables>;
export const ReplayDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReplayDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"duelId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelState"}},{"kind":"Field","name":{"kind":"Name","value":"turns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelTurnFacts"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Duel"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"rules"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitee"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isBot"}},{"kind":"Field","name":{"kind":"Name","value":"ratingChange"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"class"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"maxHealth"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"maxMana"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelTurnFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"duelAction"}},{"kind":"Field","name":{"kind":"Name","value":"actorId"}},{"kind":"Field","name":{"kind":"Name","value":"targetId"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"fury"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighterId"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fighterId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"}}]}}]}}]} as unknown as DocumentNode<ReplayDuelQuery, ReplayDuelQueryVariables>;
export const WatchDuelDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"WatchDuel"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}},"defaultValue":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleTurns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"afterTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"DuelTurnFacts"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DuelTurnFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DuelTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"duelAction"}},{"kind":"Field","name":{"kind":"Name","value":"actorId"}},{"kind":"Field","name":{"kind":"Name","value":"targetId"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"fury"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighterId"}},{"kind":"Field","name":{"kind":"Name","value":"deadline"}},{"kind":"Field","name":{"kind":"Name","value":"winningSide"}},{"kind":"Field","name":{"kind":"Name","value":"endReason"}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fighterId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"mana"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"}}]}}]}}]} as unknown as DocumentNode<WatchDuelSubscription, WatchDuelSubscriptionVariables>;
export const CreateGoalDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateGoal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateGoalInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createGoal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateGoalMutation, CreateGoalMutationVariables>;
export const GoalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Goals"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"completed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"archived"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"completed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"completed"}}},{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"Variable","name":{"kind":"Name","value":"archived"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<GoalsQuery, GoalsQueryVariables>;
export const RecordEventDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RecordEvent"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"occurredAt"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DateTime"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"recordEvent"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"goalId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}},{"kind":"Argument","name":{"kind":"Name","value":"occurredAt"},"value":{"kind":"Variable","name":{"kind":"Name","value":"occurredAt"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecordSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RecordOutcome"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalRecordFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalRecord"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"occurredAt"}},{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"undone"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecordSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"record"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalRecordFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<RecordEventMutation, RecordEventMutationVariables>;
export const UndoRecordDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UndoRecord"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"recordId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"undoRecord"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"recordId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"recordId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecordSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RecordOutcome"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalRecordFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalRecord"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"occurredAt"}},{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"undone"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecordSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"record"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalRecordFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<UndoRecordMutation, UndoRecordMutationVariables>;
export const UpdateGoalDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateGoal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateGoalInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateGoal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"goalId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<UpdateGoalMutation, UpdateGoalMutationVariables>;
export const DeleteGoalDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeleteGoal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deleteGoal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"goalId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<DeleteGoalMutation, DeleteGoalMutationVariables>;
export const GoalHistoryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GoalHistory"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFields"}},{"kind":"Field","name":{"kind":"Name","value":"records"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalRecordFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalRecordFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalRecord"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"occurredAt"}},{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"undone"}}]}}]} as unknown as DocumentNode<GoalHistoryQuery, GoalHistoryQueryVariables>;
export const PointsByDayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PointsByDay"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"to"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"pointsByDay"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"points"}}]}}]}}]}}]} as unknown as DocumentNode<PointsByDayQuery, PointsByDayQueryVariables>;
export const ExportGoalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ExportGoals"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"format"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ExportFormat"}},"defaultValue":{"kind":"EnumValue","value":"TEXT"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"exportGoals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"format"},"value":{"kind":"Variable","name":{"kind":"Name","value":"format"}}}]}]}}]}}]} as unknown as DocumentNode<ExportGoalsQuery, ExportGoalsQueryVariables>;
export const ImportGoalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ImportGoals"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"mode"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ImportMode"}},"defaultValue":{"kind":"EnumValue","value":"MERGE"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"checklistOrder"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistField"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"dryRun"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}},"defaultValue":{"kind":"BooleanValue","value":false}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"importGoals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"mode"},"value":{"kind":"Variable","name":{"kind":"Name","value":"mode"}}},{"kind":"Argument","name":{"kind":"Name","value":"checklistOrder"},"value":{"kind":"Variable","name":{"kind":"Name","value":"checklistOrder"}}},{"kind":"Argument","name":{"kind":"Name","value":"dryRun"},"value":{"kind":"Variable","name":{"kind":"Name","value":"dryRun"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ImportSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fileScore"}},{"kind":"Field","name":{"kind":"Name","value":"goals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"recordCount"}},{"kind":"Field","name":{"kind":"Name","value":"skipCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"line"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<ImportGoalsMutation, ImportGoalsMutationVariables>;
export const EvolutionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Evolutions"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"number"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"species"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"number"},"value":{"kind":"Variable","name":{"kind":"Name","value":"number"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<EvolutionsQuery, EvolutionsQueryVariables>;
export const TrainPokemonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TrainPokemon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"levels"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"1"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"trainPokemon"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"levels"},"value":{"kind":"Variable","name":{"kind":"Name","value":"levels"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"candy"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<TrainPokemonMutation, TrainPokemonMutationVariables>;
export const EvolvePokemonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"EvolvePokemon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"into"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolvePokemon"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"into"},"value":{"kind":"Variable","name":{"kind":"Name","value":"into"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"candy"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<EvolvePokemonMutation, EvolvePokemonMutationVariables>;
export const CheckInsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CheckIns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"candy"}},{"kind":"Field","name":{"kind":"Name","value":"checkInsToday"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"goalIds"}},{"kind":"Field","name":{"kind":"Name","value":"paid"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]}}]}}]} as unknown as DocumentNode<CheckInsQuery, CheckInsQueryVariables>;
export const MyGuildsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MyGuilds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"guilds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<MyGuildsQuery, MyGuildsQueryVariables>;
export const GuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Guild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<GuildQuery, GuildQueryVariables>;
export const LiveGuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveGuild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<LiveGuildSubscription, LiveGuildSubscriptionVariables>;
export const GuildBoardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GuildBoard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Period"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"previous"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},"defaultValue":{"kind":"BooleanValue","value":false}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}},{"kind":"Argument","name":{"kind":"Name","value":"previous"},"value":{"kind":"Variable","name":{"kind":"Name","value":"previous"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PeriodBoardFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PeriodBoardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}}]}}]} as unknown as DocumentNode<GuildBoardQuery, GuildBoardQueryVariables>;
export const LiveGuildBoardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveGuildBoard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Period"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PeriodBoardFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PeriodBoardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}}]}}]} as unknown as DocumentNode<LiveGuildBoardSubscription, LiveGuildBoardSubscriptionVariables>;
export const CreateGuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateGuild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createGuild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<CreateGuildMutation, CreateGuildMutationVariables>;
export const JoinGuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"JoinGuild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"code"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"joinGuild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"code"},"value":{"kind":"Variable","name":{"kind":"Name","value":"code"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<JoinGuildMutation, JoinGuildMutationVariables>;
export const LeaveGuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"LeaveGuild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaveGuild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DoneSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<LeaveGuildMutation, LeaveGuildMutationVariables>;
export const RemoveGuildMemberDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RemoveGuildMember"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"removeGuildMember"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<RemoveGuildMemberMutation, RemoveGuildMemberMutationVariables>;
export const HandOverGuildDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"HandOverGuild"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handOverGuild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"playerId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"playerId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<HandOverGuildMutation, HandOverGuildMutationVariables>;
export const ResetJoinCodeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ResetJoinCode"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"resetJoinCode"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildOutcome"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GuildOutcome"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GuildFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]} as unknown as DocumentNode<ResetJoinCodeMutation, ResetJoinCodeMutationVariables>;
export const CreateWallTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateWallToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createWallToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WallTokenSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateWallTokenMutation, CreateWallTokenMutationVariables>;
export const LatestRaidDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LatestRaid"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"raid"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RaidFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RaidFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Raid"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"nextAt"}},{"kind":"Field","name":{"kind":"Name","value":"fighterIds"}},{"kind":"Field","name":{"kind":"Name","value":"boss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]} as unknown as DocumentNode<LatestRaidQuery, LatestRaidQueryVariables>;
export const StartRaidDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"StartRaid"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"startRaid"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"guildId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"guildId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GuildSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"raid"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RaidFields"}}]}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RaidFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Raid"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"nextAt"}},{"kind":"Field","name":{"kind":"Name","value":"fighterIds"}},{"kind":"Field","name":{"kind":"Name","value":"boss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<StartRaidMutation, StartRaidMutationVariables>;
export const RaidTurnsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"RaidTurns"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleTurns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"afterTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}}},{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RaidTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"damage"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<RaidTurnsSubscription, RaidTurnsSubscriptionVariables>;
export const HabitsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Habits"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"archived"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"completed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"today"}},{"kind":"Field","name":{"kind":"Name","value":"dayStartHour"}},{"kind":"Field","name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"Variable","name":{"kind":"Name","value":"archived"}}},{"kind":"Argument","name":{"kind":"Name","value":"completed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"completed"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"HabitFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"HabitFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalDayFields"}}]}}]}}]} as unknown as DocumentNode<HabitsQuery, HabitsQueryVariables>;
export const GoalDaysDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GoalDays"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"to"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"days"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalDayFields"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}}]} as unknown as DocumentNode<GoalDaysQuery, GoalDaysQueryVariables>;
export const SkipDayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SkipDay"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"day"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"skipped"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}},"defaultValue":{"kind":"BooleanValue","value":true}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"skipDay"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"goalId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}},{"kind":"Argument","name":{"kind":"Name","value":"day"},"value":{"kind":"Variable","name":{"kind":"Name","value":"day"}}},{"kind":"Argument","name":{"kind":"Name","value":"skipped"},"value":{"kind":"Variable","name":{"kind":"Name","value":"skipped"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"HabitFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"HabitFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalDayFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SkipDayMutation, SkipDayMutationVariables>;
export const RecordOfDayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"RecordOfDay"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"day"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"goal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"days"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"day"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"day"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lastRecord"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<RecordOfDayQuery, RecordOfDayQueryVariables>;
export const ArchiveGoalDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ArchiveGoal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"archived"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}},"defaultValue":{"kind":"BooleanValue","value":true}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"archiveGoal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"goalId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}},{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"Variable","name":{"kind":"Name","value":"archived"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"HabitFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalDayFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GoalDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"HabitFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"details"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalDayFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<ArchiveGoalMutation, ArchiveGoalMutationVariables>;
export const CreatePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreatePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"seed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createPlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"seed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"seed"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const CreateStreamTicketDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateStreamTicket"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createStreamTicket"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"StreamTicketSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ticket"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreateStreamTicketMutation, CreateStreamTicketMutationVariables>;
export const MeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"isSandbox"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}}]} as unknown as DocumentNode<MeQuery, MeQueryVariables>;
export const UpdatePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdatePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"dayStartHour"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updatePlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"dayStartHour"},"value":{"kind":"Variable","name":{"kind":"Name","value":"dayStartHour"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<UpdatePlayerMutation, UpdatePlayerMutationVariables>;
export const PlayerEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"PlayerEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"SafeInt"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playerEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"idempotencyKey"}}]}}]}}]} as unknown as DocumentNode<PlayerEventsSubscription, PlayerEventsSubscriptionVariables>;
export const FeaturesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Features"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"serverInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"features"}}]}}]}}]} as unknown as DocumentNode<FeaturesQuery, FeaturesQueryVariables>;
export const PublicProfileDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PublicProfile"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<PublicProfileQuery, PublicProfileQueryVariables>;
export const SeenSpeciesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SeenSpecies"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"uncaughtOnly"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},"defaultValue":{"kind":"BooleanValue","value":false}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"seen"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"uncaughtOnly"},"value":{"kind":"Variable","name":{"kind":"Name","value":"uncaughtOnly"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"isOwned"}},{"kind":"Field","name":{"kind":"Name","value":"successRate"}}]}}]}}]}}]}}]} as unknown as DocumentNode<SeenSpeciesQuery, SeenSpeciesQueryVariables>;
export const CapturedPokemonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CapturedPokemon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"captured"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<CapturedPokemonQuery, CapturedPokemonQueryVariables>;
export const PokedexEntryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PokedexEntry"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"number"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"entry"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"number"},"value":{"kind":"Variable","name":{"kind":"Name","value":"number"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SpeciesFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"isOwned"}},{"kind":"Field","name":{"kind":"Name","value":"successRate"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<PokedexEntryQuery, PokedexEntryQueryVariables>;
export const SearchSpeciesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SearchSpecies"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"type"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonType"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"generation"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"searchSpecies"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"type"},"value":{"kind":"Variable","name":{"kind":"Name","value":"type"}}},{"kind":"Argument","name":{"kind":"Name","value":"generation"},"value":{"kind":"Variable","name":{"kind":"Name","value":"generation"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SpeciesFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<SearchSpeciesQuery, SearchSpeciesQueryVariables>;
export const LeaderboardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Leaderboard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<LeaderboardQuery, LeaderboardQueryVariables>;
export const PeriodBoardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PeriodBoard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Period"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"previous"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},"defaultValue":{"kind":"BooleanValue","value":false}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"around"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}},{"kind":"Argument","name":{"kind":"Name","value":"previous"},"value":{"kind":"Variable","name":{"kind":"Name","value":"previous"}}},{"kind":"Argument","name":{"kind":"Name","value":"around"},"value":{"kind":"Variable","name":{"kind":"Name","value":"around"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PeriodBoardFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PeriodBoardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}}]}}]} as unknown as DocumentNode<PeriodBoardQuery, PeriodBoardQueryVariables>;
export const LivePeriodBoardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LivePeriodBoard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Period"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PeriodBoardFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PeriodBoardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}}]}}]} as unknown as DocumentNode<LivePeriodBoardSubscription, LivePeriodBoardSubscriptionVariables>;
export const RanksDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Ranks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","alias":{"kind":"Name","value":"pointsRank"},"name":{"kind":"Name","value":"rank"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"EnumValue","value":"POINTS_EARNED"}}]},{"kind":"Field","alias":{"kind":"Name","value":"speciesRank"},"name":{"kind":"Name","value":"rank"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"EnumValue","value":"SPECIES_CAUGHT"}}]},{"kind":"Field","alias":{"kind":"Name","value":"duelRank"},"name":{"kind":"Name","value":"rank"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"EnumValue","value":"DUEL_RATING"}}]}]}}]}}]} as unknown as DocumentNode<RanksQuery, RanksQueryVariables>;
export const WorldStatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WorldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldStatsFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldStatsFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"duels"}},{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]} as unknown as DocumentNode<WorldStatsQuery, WorldStatsQueryVariables>;
export const LiveLeaderboardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveLeaderboard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"metric"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Metric"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaderboard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"metric"},"value":{"kind":"Variable","name":{"kind":"Name","value":"metric"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"LeaderboardFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"LeaderboardFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Leaderboard"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"rows"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rank"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<LiveLeaderboardSubscription, LiveLeaderboardSubscriptionVariables>;
export const LiveWorldStatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveWorldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldStatsFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldStatsFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"duels"}},{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]} as unknown as DocumentNode<LiveWorldStatsSubscription, LiveWorldStatsSubscriptionVariables>;
export const WorldEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"WorldEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEventKind"}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}},{"kind":"Argument","name":{"kind":"Name","value":"kinds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldEventFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldEventFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"opponent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"winner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<WorldEventsSubscription, WorldEventsSubscriptionVariables>;
export const LatestWorldEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LatestWorldEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"latestWorldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldEventFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldEventFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"opponent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"winner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<LatestWorldEventsSubscription, LatestWorldEventsSubscriptionVariables>;
export const CatchesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Catches"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}},{"kind":"Argument","name":{"kind":"Name","value":"kinds"},"value":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CAPTURE"}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldEventFields"}},{"kind":"Field","name":{"kind":"Name","value":"pokemonLevel"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldEventFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"opponent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"winner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<CatchesSubscription, CatchesSubscriptionVariables>;
export const WorldLogDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WorldLog"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEventKind"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}},{"kind":"Argument","name":{"kind":"Name","value":"kinds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"kinds"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WorldEventFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WorldEventFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"opponent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"winner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<WorldLogQuery, WorldLogQueryVariables>;
export const WorldFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WorldFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"}}]}}]}}]} as unknown as DocumentNode<WorldFeedQuery, WorldFeedQueryVariables>;
export const WorldHistoryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WorldHistory"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"to"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldHistory"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"duels"}},{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]}}]} as unknown as DocumentNode<WorldHistoryQuery, WorldHistoryQueryVariables>;