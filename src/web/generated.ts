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

/** How far a battle has come. */
export type BattleStatus =
  /** Being fought. */
  | 'ACTIVE'
  /** Finished. It can still be read and replayed for a while. */
  | 'OVER'
  /** A duel that waits for its second player. */
  | 'WAITING';

/** Decides a character's stats and abilities. */
export type CharacterClass =
  /** Health 100, attack 25, defense 10. */
  | 'ARCHER'
  /** Health 80, attack 35, defense 5. Casts spells, with 100 mana. Heals. */
  | 'MAGE'
  /** Health 150, attack 20, defense 15. */
  | 'WARRIOR';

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

/** Which rules a duel is played by. */
export type DuelRules =
  /** Attacks and Healing Light, with no luck. */
  | 'CLASSIC'
  /** Each class has a skill of its own, blows grow with every turn, and one in five is critical. */
  | 'TACTICAL';

/** The forms in which goals can be saved. */
export type ExportFormat =
  /** The history, a record a row, for a spreadsheet. It cannot be imported. */
  | 'CSV'
  /** Everything, with the whole history. Past 16 MB, which an import would refuse, it is BAD_USER_INPUT. */
  | 'JSON'
  /** The save file: the score, then a goal a line. It has no history, schedules or archiving. */
  | 'TEXT';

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

/** How a goal pays, and when it is complete. */
export type GoalKind =
  /** Pays its points every time, and its bonus with the record that reaches its target. */
  | 'CHECKLIST'
  /** Pays its points every time, and is never complete. */
  | 'ETERNAL'
  /** Pays its points once, and is then complete. */
  | 'SIMPLE';

/** What becomes of the goals already there. */
export type ImportMode =
  /** They stay. The file's goals join them, and its score is added. */
  | 'MERGE'
  /** Loads a saved game: goals, history and score become the file's. Coins and ranks stay. */
  | 'REPLACE';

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

/** One of the two, or neither for every day. */
export type ScheduleInput = {
  /** On any days of the week: 1 to 7. */
  timesPerWeek?: InputMaybe<Scalars['Int']['input']>;
  /** At least one, in any order. */
  weekdays?: InputMaybe<Array<Weekday>>;
};

/** Who may become a player. */
export type SignUp =
  /** Nobody. Those who are players still sign in. */
  | 'CLOSED'
  /** Only those whom the operator's own login knows, by `signInWithToken`. */
  | 'EXTERNAL'
  /** Anyone. */
  | 'OPEN';

/** What a streak counts. */
export type StreakUnit =
  /** Days with a record. */
  | 'DAY'
  /** Weeks that reached `timesPerWeek`, with at least one record. */
  | 'WEEK';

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

export type OwnAccountQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnAccountQuery = { me: { id: string, username?: string | null, hasLogin: boolean, operatorCodeIssuedAt?: string | null, sessions: Array<{ id: string, label?: string | null, readOnly: boolean, scopes?: Array<string> | null, isCurrent: boolean, createdAt: string }> }, serverInfo: { scopes: Array<{ name: string, description: string }> } };

export type CheckKeyQueryVariables = Exact<{ [key: string]: never; }>;


export type CheckKeyQuery = { admin: { __typename: 'Admin' } };

export type ConsolePlayersQueryVariables = Exact<{
  text?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ConsolePlayersQuery = { admin: { isSearchComplete: boolean, players: { totalCount: number, nodes: Array<{ id: string, name: string, username?: string | null, isBanned: boolean, isSandbox: boolean, coins: number, score: number }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type IfGoalsScoreFragment = { score: number };

export type LiveTotalsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type LiveTotalsSubscription = { worldStats: { players: number, encounters: number, captures: number, goalRecords: number, duels: number } };

export type IfCaptureTotalsFragment = { encounters: number, captures: number };

export type IfGoalsTotalsFragment = { goalRecords: number };

export type IfDuelsTotalsFragment = { duels: number };

export type PastMomentsQueryVariables = Exact<{ [key: string]: never; }>;


export type PastMomentsQuery = { worldEvents: Array<{ cursor: string, at: string, kind: WorldEventKind }> };

export type MomentsSubscriptionVariables = Exact<{
  cursor?: InputMaybe<Scalars['String']['input']>;
}>;


export type MomentsSubscription = { worldEvents: { at: string, kind: WorldEventKind } };

export type DailyTotalsQueryVariables = Exact<{
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
}>;


export type DailyTotalsQuery = { worldStats: { players: number, encounters: number, captures: number, goalRecords: number, duels: number }, worldHistory: Array<{ day: string, encounters: number, captures: number, goalRecords: number, duels: number }> };

export type IfCaptureDayFragment = { encounters: number, captures: number };

export type IfGoalsDayFragment = { goalRecords: number };

export type IfDuelsDayFragment = { duels: number };

export type PlayerNameQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type PlayerNameQuery = { player?: { id: string, name: string } | null };

export type RivalsQueryVariables = Exact<{ [key: string]: never; }>;


export type RivalsQuery = { me: { id: string, finishedDuels: { nodes: Array<{ sides: Array<{ player?: { id: string, name: string } | null }> }> } } };

export type GoalCardsQueryVariables = Exact<{
  completed?: InputMaybe<Scalars['Boolean']['input']>;
  archived: Scalars['Boolean']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GoalCardsQuery = { me: { goals: { nodes: Array<
        | { __typename: 'ChecklistGoal', description: string, done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'EternalGoal', description: string, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'SimpleGoal', description: string, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
      >, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } };

export type TodayQueryVariables = Exact<{ [key: string]: never; }>;


export type TodayQuery = { me: { open: { totalCount: number, nodes: Array<
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
      > }, any: { totalCount: number }, complete: { nodes: Array<
        | { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
        | { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } }
      > } } };

export type GoalMonthQueryVariables = Exact<{
  goalId: Scalars['ID']['input'];
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
}>;


export type GoalMonthQuery = { me: { goal?:
      | { days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
      | { days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
      | { days: Array<{ day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null }> }
     | null, checkIns: Array<{ day: string, goalIds: Array<string> }> } };

export type IfCheckInsMonthFragment = { checkIns: Array<{ day: string, goalIds: Array<string> }> };

type GoalCard_ChecklistGoal_Fragment = { __typename: 'ChecklistGoal', description: string, done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type GoalCard_EternalGoal_Fragment = { __typename: 'EternalGoal', description: string, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type GoalCard_SimpleGoal_Fragment = { __typename: 'SimpleGoal', description: string, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, lastRecord?: { id: string } | null, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

export type GoalCardFragment =
  | GoalCard_ChecklistGoal_Fragment
  | GoalCard_EternalGoal_Fragment
  | GoalCard_SimpleGoal_Fragment
;

type GoalFacts_ChecklistGoal_Fragment = { __typename: 'ChecklistGoal', done: number, target: number, bonus: number, id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type GoalFacts_EternalGoal_Fragment = { __typename: 'EternalGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

type GoalFacts_SimpleGoal_Fragment = { __typename: 'SimpleGoal', id: string, kind: GoalKind, name: string, points: number, isComplete: boolean, isArchived: boolean, schedule?: { weekdays?: Array<Weekday> | null, timesPerWeek?: number | null } | null, streak: { current: number, longest: number, unit: StreakUnit }, today: { day: string, isDue: boolean, isDone: boolean, isSkipped: boolean, weekTotal?: number | null } };

export type GoalFactsFragment =
  | GoalFacts_ChecklistGoal_Fragment
  | GoalFacts_EternalGoal_Fragment
  | GoalFacts_SimpleGoal_Fragment
;

export type IfGrowthWaysFragment = { evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> };

export type GrownFragment = { id: string, level: number, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } };

export type TrainMutationVariables = Exact<{
  pokemonId: Scalars['ID']['input'];
  levels: Scalars['Int']['input'];
}>;


export type TrainMutation = { trainPokemon:
    | { __typename: 'GameError', code: GameErrorCode, message: string }
    | { __typename: 'PokemonSuccess', pokemon: { id: string, level: number, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } } }
   };

export type EvolveMutationVariables = Exact<{
  pokemonId: Scalars['ID']['input'];
  into: Scalars['Int']['input'];
}>;


export type EvolveMutation = { evolvePokemon:
    | { __typename: 'GameError', code: GameErrorCode, message: string }
    | { __typename: 'PokemonSuccess', pokemon: { id: string, level: number, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }, player: { pokedex: { speciesOwned: number } } }
   };

export type FirstStepsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type FirstStepsSubscription = { playerEvents:
    | { __typename: 'BallThrown' }
    | { __typename: 'BallsBought' }
    | { __typename: 'CharacterAttacked' }
    | { __typename: 'CharacterCreated' }
    | { __typename: 'CharacterDamaged' }
    | { __typename: 'CharacterDeleted' }
    | { __typename: 'CharacterHealed' }
    | { __typename: 'CharacterRested' }
    | { __typename: 'CoinsGranted' }
    | { __typename: 'DaySkipped' }
    | { __typename: 'DuelCreated' }
    | { __typename: 'DuelEnded' }
    | { __typename: 'DuelOffered' }
    | { __typename: 'DuelStarted' }
    | { __typename: 'DuelTurnStarted' }
    | { __typename: 'GoalCreated' }
    | { __typename: 'GoalDeleted' }
    | { __typename: 'GoalRecorded' }
    | { __typename: 'GoalUpdated' }
    | { __typename: 'GoalsImported' }
    | { __typename: 'GuildJoined' }
    | { __typename: 'GuildLeft' }
    | { __typename: 'PartyChanged' }
    | { __typename: 'PartyHealed' }
    | { __typename: 'PlayerRegistered' }
    | { __typename: 'PlayerUpdated' }
    | { __typename: 'PokemonCaught' }
    | { __typename: 'PokemonEncountered' }
    | { __typename: 'PokemonEvolved' }
    | { __typename: 'PokemonStruck' }
    | { __typename: 'PokemonTrained' }
    | { __typename: 'RecordUndone' }
    | { __typename: 'RecoveryCodeIssued' }
    | { __typename: 'RecoveryCodeUsed' }
    | { __typename: 'SpellCast' }
    | { __typename: 'SpoilsWon' }
    | { __typename: 'StandingCleared' }
    | { __typename: 'TacticalDuelOffered' }
    | { __typename: 'TrainerFled' }
    | { __typename: 'TrainerMoved' }
    | { __typename: 'TrainerTravelled' }
    | { __typename: 'UnknownEvent' }
   };

export type GuildNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type GuildNamesQuery = { me: { guilds: Array<{ id: string, name: string }> } };

export type GuildShownSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GuildShownSubscription = { guild: { id: string, name: string, joinCode?: string | null, maxMembers: number, owner: { id: string }, members: Array<{ id: string, name: string }>, raid?: { id: string, status: BattleStatus, turnCount: number, hp: number, maxHp: number, endsAt: string, nextAt: string, fighterIds: Array<string>, boss: { number: number, name: string, types: Array<PokemonType> } } | null } };

export type IfRaidsLatestFragment = { raid?: { id: string, status: BattleStatus, turnCount: number, hp: number, maxHp: number, endsAt: string, nextAt: string, fighterIds: Array<string>, boss: { number: number, name: string, types: Array<PokemonType> } } | null };

export type WalkMutationVariables = Exact<{
  direction: Direction;
}>;


export type WalkMutation = { move:
    | { __typename: 'GameError', code: GameErrorCode, message: string }
    | { __typename: 'MoveSuccess', player: { sequence: number, position: { x: number, y: number }, battle?: { id: string } | null } }
   };

export type SurroundingsQueryVariables = Exact<{
  region: Scalars['Int']['input'];
}>;


export type SurroundingsQuery = { map: { rows: Array<string> }, regions: Array<{ number: number, name: string, speciesNeeded: number }>, shop: Array<{ ball: BallKind, name: string, description: string, price: number }> };

export type JourneyMutationVariables = Exact<{
  region: Scalars['Int']['input'];
}>;


export type JourneyMutation = { travel:
    | { __typename: 'GameError', code: GameErrorCode, message: string }
    | { __typename: 'PlayerSuccess' }
   };

export type CatchesQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CatchesQuery = { pokedex: { captured: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, level: number, caughtWith?: BallKind | null, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } } };

export type IfCaptureBallFragment = { caughtWith?: BallKind | null };

export type SpeciesLifeQueryVariables = Exact<{
  number: Scalars['Int']['input'];
}>;


export type SpeciesLifeQuery = { species?: { rarity: Rarity, number: number, name: string, types: Array<PokemonType>, regions: Array<{ name: string }>, evolvesFrom?: { number: number, name: string, types: Array<PokemonType>, evolvesFrom?: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } | null, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } | null, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } | null };

export type IfCaptureHomesFragment = { regions: Array<{ name: string }> };

export type IfGrowthLineFragment = { number: number, name: string, types: Array<PokemonType>, evolvesFrom?: { number: number, name: string, types: Array<PokemonType>, evolvesFrom?: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } | null, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> } | null, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> };

export type IfGrowthHeirsFragment = { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }> };

export type ServerTimeQueryVariables = Exact<{ [key: string]: never; }>;


export type ServerTimeQuery = { serverInfo: { now: string } };

export type CurrentPlayerQueryVariables = Exact<{ [key: string]: never; }>;


export type CurrentPlayerQuery = { me: { id: string, name: string, timeZone: string, sequence: number, cursor: string, coins: number, dayStartHour: number, score: number, level: number, candy: number, bagSize: number, duelRating: number, checkInsToday: { day: string, goalIds: Array<string>, paid: number, limit: number }, region: { number: number, name: string }, pokedex: { speciesOwned: number }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }>, battle?: { id: string } | null, duels: Array<{ id: string, turnCount: number, activeFighter?: { id: string } | null, sides: Array<{ player?: { id: string } | null, fighters: Array<{ id: string }> }> }>, duelInvitations: Array<{ id: string, turnCount: number }> } };

export type IfGoalsPlayerFragment = { dayStartHour: number, score: number, level: number };

export type IfCheckInsPlayerFragment = { candy: number, checkInsToday: { day: string, goalIds: Array<string>, paid: number, limit: number } };

export type IfCapturePlayerFragment = { bagSize: number, region: { number: number, name: string }, pokedex: { speciesOwned: number }, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, species: { number: number, name: string, types: Array<PokemonType>, evolutions: Array<{ level: number, into: { number: number, name: string, types: Array<PokemonType> } }> } }>, battle?: { id: string } | null };

export type IfDuelsPlayerFragment = { duelRating: number, duels: Array<{ id: string, turnCount: number, activeFighter?: { id: string } | null, sides: Array<{ player?: { id: string } | null, fighters: Array<{ id: string }> }> }>, duelInvitations: Array<{ id: string, turnCount: number }> };

export type HappeningsSubscriptionVariables = Exact<{
  cursor?: InputMaybe<Scalars['String']['input']>;
}>;


export type HappeningsSubscription = { playerEvents:
    | { __typename: 'BallThrown', sequence: number }
    | { __typename: 'BallsBought', sequence: number }
    | { __typename: 'CharacterAttacked', sequence: number }
    | { __typename: 'CharacterCreated', sequence: number }
    | { __typename: 'CharacterDamaged', sequence: number }
    | { __typename: 'CharacterDeleted', sequence: number }
    | { __typename: 'CharacterHealed', sequence: number }
    | { __typename: 'CharacterRested', sequence: number }
    | { __typename: 'CoinsGranted', sequence: number }
    | { __typename: 'DaySkipped', sequence: number }
    | { __typename: 'DuelCreated', sequence: number }
    | { __typename: 'DuelEnded', sequence: number }
    | { __typename: 'DuelOffered', sequence: number }
    | { __typename: 'DuelStarted', sequence: number }
    | { __typename: 'DuelTurnStarted', sequence: number }
    | { __typename: 'GoalCreated', sequence: number }
    | { __typename: 'GoalDeleted', sequence: number }
    | { __typename: 'GoalRecorded', sequence: number }
    | { __typename: 'GoalUpdated', sequence: number }
    | { __typename: 'GoalsImported', sequence: number }
    | { __typename: 'GuildJoined', sequence: number }
    | { __typename: 'GuildLeft', sequence: number }
    | { __typename: 'PartyChanged', sequence: number }
    | { __typename: 'PartyHealed', sequence: number }
    | { __typename: 'PlayerRegistered', sequence: number }
    | { __typename: 'PlayerUpdated', sequence: number }
    | { __typename: 'PokemonCaught', sequence: number }
    | { __typename: 'PokemonEncountered', sequence: number }
    | { __typename: 'PokemonEvolved', sequence: number }
    | { __typename: 'PokemonStruck', sequence: number }
    | { __typename: 'PokemonTrained', sequence: number }
    | { __typename: 'RecordUndone', sequence: number }
    | { __typename: 'RecoveryCodeIssued', sequence: number, byOperator: boolean }
    | { __typename: 'RecoveryCodeUsed', sequence: number }
    | { __typename: 'SpellCast', sequence: number }
    | { __typename: 'SpoilsWon', sequence: number, message: string }
    | { __typename: 'StandingCleared', sequence: number }
    | { __typename: 'TacticalDuelOffered', sequence: number }
    | { __typename: 'TrainerFled', sequence: number }
    | { __typename: 'TrainerMoved', sequence: number, position: { x: number, y: number } }
    | { __typename: 'TrainerTravelled', sequence: number }
    | { __typename: 'UnknownEvent', sequence: number }
   };

export type IfRaidsSpoilsFragment = { message: string };

export type IfAccountsCodeFragment = { byOperator: boolean };

export type IfCaptureStepFragment = { position: { x: number, y: number } };

export type ServerQueryVariables = Exact<{ [key: string]: never; }>;


export type ServerQuery = { serverInfo: { features: Array<string>, boards: Array<string>, signUp: SignUp, login?: { issuer: string, clientId?: string | null } | null, subscriptions: Array<{ name: string }> } };

export type BattleKindQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type BattleKindQuery = { battle?:
    | { __typename: 'Duel' }
    | { __typename: 'Raid' }
    | { __typename: 'WildBattle' }
   | null };

export const IfGoalsScoreFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsScore"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ManagedPlayer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"score"}}]}}]} as unknown as DocumentNode<IfGoalsScoreFragment, unknown>;
export const IfCaptureTotalsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}}]}}]} as unknown as DocumentNode<IfCaptureTotalsFragment, unknown>;
export const IfGoalsTotalsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]} as unknown as DocumentNode<IfGoalsTotalsFragment, unknown>;
export const IfDuelsTotalsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"}}]}}]} as unknown as DocumentNode<IfDuelsTotalsFragment, unknown>;
export const IfCaptureDayFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}}]}}]} as unknown as DocumentNode<IfCaptureDayFragment, unknown>;
export const IfGoalsDayFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}}]} as unknown as DocumentNode<IfGoalsDayFragment, unknown>;
export const IfDuelsDayFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"}}]}}]} as unknown as DocumentNode<IfDuelsDayFragment, unknown>;
export const IfCheckInsMonthFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCheckInsMonth"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"checkIns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"goalIds"}}]}}]}}]} as unknown as DocumentNode<IfCheckInsMonthFragment, unknown>;
export const GoalFactsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<GoalFactsFragment, unknown>;
export const GoalCardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFacts"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"lastRecord"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<GoalCardFragment, unknown>;
export const IfGrowthWaysFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<IfGrowthWaysFragment, unknown>;
export const GrownFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Grown"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<GrownFragment, unknown>;
export const IfRaidsLatestFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfRaidsLatest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"raid"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"nextAt"}},{"kind":"Field","name":{"kind":"Name","value":"fighterIds"}},{"kind":"Field","name":{"kind":"Name","value":"boss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<IfRaidsLatestFragment, unknown>;
export const IfCaptureBallFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureBall"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}}]}}]} as unknown as DocumentNode<IfCaptureBallFragment, unknown>;
export const IfCaptureHomesFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureHomes"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"regions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<IfCaptureHomesFragment, unknown>;
export const IfGrowthHeirsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthHeirs"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<IfGrowthHeirsFragment, unknown>;
export const IfGrowthLineFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}},{"kind":"Field","name":{"kind":"Name","value":"evolvesFrom"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}},{"kind":"Field","name":{"kind":"Name","value":"evolvesFrom"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthHeirs"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}}]}}]} as unknown as DocumentNode<IfGrowthLineFragment, unknown>;
export const IfGoalsPlayerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"dayStartHour"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}}]} as unknown as DocumentNode<IfGoalsPlayerFragment, unknown>;
export const IfCheckInsPlayerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCheckInsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"candy"}},{"kind":"Field","name":{"kind":"Name","value":"checkInsToday"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"goalIds"}},{"kind":"Field","name":{"kind":"Name","value":"paid"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]}}]} as unknown as DocumentNode<IfCheckInsPlayerFragment, unknown>;
export const IfCapturePlayerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCapturePlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"speciesOwned"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bagSize"}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<IfCapturePlayerFragment, unknown>;
export const IfDuelsPlayerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duelRating"}},{"kind":"Field","name":{"kind":"Name","value":"duels"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"duelInvitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CLASSIC"},{"kind":"EnumValue","value":"TACTICAL"}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}}]}}]}}]} as unknown as DocumentNode<IfDuelsPlayerFragment, unknown>;
export const IfRaidsSpoilsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfRaidsSpoils"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SpoilsWon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]} as unknown as DocumentNode<IfRaidsSpoilsFragment, unknown>;
export const IfAccountsCodeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfAccountsCode"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecoveryCodeIssued"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"byOperator"}}]}}]} as unknown as DocumentNode<IfAccountsCodeFragment, unknown>;
export const IfCaptureStepFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureStep"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"TrainerMoved"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}}]}}]} as unknown as DocumentNode<IfCaptureStepFragment, unknown>;
export const OwnAccountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnAccount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"hasLogin"}},{"kind":"Field","name":{"kind":"Name","value":"operatorCodeIssuedAt"}},{"kind":"Field","name":{"kind":"Name","value":"sessions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"scopes"}},{"kind":"Field","name":{"kind":"Name","value":"isCurrent"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"serverInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"scopes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}}]}}]}}]}}]} as unknown as DocumentNode<OwnAccountQuery, OwnAccountQueryVariables>;
export const CheckKeyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CheckKey"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]}}]} as unknown as DocumentNode<CheckKeyQuery, CheckKeyQueryVariables>;
export const ConsolePlayersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ConsolePlayers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isSearchComplete"}},{"kind":"Field","name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"20"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"isBanned"}},{"kind":"Field","name":{"kind":"Name","value":"isSandbox"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGoalsScore"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsScore"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ManagedPlayer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"score"}}]}}]} as unknown as DocumentNode<ConsolePlayersQuery, ConsolePlayersQueryVariables>;
export const LiveTotalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"LiveTotals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureTotals"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGoalsTotals"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfDuelsTotals"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"}}]}}]} as unknown as DocumentNode<LiveTotalsSubscription, LiveTotalsSubscriptionVariables>;
export const PastMomentsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PastMoments"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"200"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}}]}}]} as unknown as DocumentNode<PastMomentsQuery, PastMomentsQueryVariables>;
export const MomentsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Moments"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}}]}}]} as unknown as DocumentNode<MomentsSubscription, MomentsSubscriptionVariables>;
export const DailyTotalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DailyTotals"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"to"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"worldStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureTotals"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGoalsTotals"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfDuelsTotals"}}]}},{"kind":"Field","name":{"kind":"Name","value":"worldHistory"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureDay"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGoalsDay"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfDuelsDay"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsTotals"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldStats"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goalRecords"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsDay"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WorldDay"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duels"}}]}}]} as unknown as DocumentNode<DailyTotalsQuery, DailyTotalsQueryVariables>;
export const PlayerNameDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PlayerName"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<PlayerNameQuery, PlayerNameQueryVariables>;
export const RivalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Rivals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"finishedDuels"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"30"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<RivalsQuery, RivalsQueryVariables>;
export const GoalCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GoalCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"completed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"archived"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"completed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"completed"}}},{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"Variable","name":{"kind":"Name","value":"archived"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFacts"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"lastRecord"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<GoalCardsQuery, GoalCardsQueryVariables>;
export const TodayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"open"},"name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"completed"},"value":{"kind":"BooleanValue","value":false}},{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"BooleanValue","value":false}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"200"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFacts"}}]}}]}},{"kind":"Field","alias":{"kind":"Name","value":"any"},"name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"BooleanValue","value":false}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"complete"},"name":{"kind":"Name","value":"goals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"completed"},"value":{"kind":"BooleanValue","value":true}},{"kind":"Argument","name":{"kind":"Name","value":"archived"},"value":{"kind":"BooleanValue","value":false}},{"kind":"Argument","name":{"kind":"Name","value":"doneToday"},"value":{"kind":"BooleanValue","value":true}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"200"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GoalFacts"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GoalFacts"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Goal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"points"}},{"kind":"Field","name":{"kind":"Name","value":"isComplete"}},{"kind":"Field","name":{"kind":"Name","value":"isArchived"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekdays"}},{"kind":"Field","name":{"kind":"Name","value":"timesPerWeek"}}]}},{"kind":"Field","name":{"kind":"Name","value":"streak"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"current"}},{"kind":"Field","name":{"kind":"Name","value":"longest"}},{"kind":"Field","name":{"kind":"Name","value":"unit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"today"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ChecklistGoal"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"done"}},{"kind":"Field","name":{"kind":"Name","value":"target"}},{"kind":"Field","name":{"kind":"Name","value":"bonus"}}]}}]}}]} as unknown as DocumentNode<TodayQuery, TodayQueryVariables>;
export const GoalMonthDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GoalMonth"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"to"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"goal"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"goalId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"days"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"isDue"}},{"kind":"Field","name":{"kind":"Name","value":"isDone"}},{"kind":"Field","name":{"kind":"Name","value":"isSkipped"}},{"kind":"Field","name":{"kind":"Name","value":"weekTotal"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCheckInsMonth"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCheckInsMonth"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"checkIns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}},{"kind":"Argument","name":{"kind":"Name","value":"to"},"value":{"kind":"Variable","name":{"kind":"Name","value":"to"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"goalIds"}}]}}]}}]} as unknown as DocumentNode<GoalMonthQuery, GoalMonthQueryVariables>;
export const TrainDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Train"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"levels"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"trainPokemon"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"levels"},"value":{"kind":"Variable","name":{"kind":"Name","value":"levels"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Grown"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Grown"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}}]} as unknown as DocumentNode<TrainMutation, TrainMutationVariables>;
export const EvolveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Evolve"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"into"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolvePokemon"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"into"},"value":{"kind":"Variable","name":{"kind":"Name","value":"into"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Grown"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"speciesOwned"}}]}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Grown"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}}]} as unknown as DocumentNode<EvolveMutation, EvolveMutationVariables>;
export const FirstStepsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"FirstSteps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playerEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]}}]} as unknown as DocumentNode<FirstStepsSubscription, FirstStepsSubscriptionVariables>;
export const GuildNamesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GuildNames"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guilds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<GuildNamesQuery, GuildNamesQueryVariables>;
export const GuildShownDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"GuildShown"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"guild"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"joinCode"}},{"kind":"Field","name":{"kind":"Name","value":"maxMembers"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"members"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfRaidsLatest"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfRaidsLatest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Guild"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"raid"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"nextAt"}},{"kind":"Field","name":{"kind":"Name","value":"fighterIds"}},{"kind":"Field","name":{"kind":"Name","value":"boss"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}}]} as unknown as DocumentNode<GuildShownSubscription, GuildShownSubscriptionVariables>;
export const WalkDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Walk"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Direction"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"move"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoveSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<WalkMutation, WalkMutationVariables>;
export const SurroundingsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Surroundings"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"region"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"map"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"region"},"value":{"kind":"Variable","name":{"kind":"Name","value":"region"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"regions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"speciesNeeded"}}]}},{"kind":"Field","name":{"kind":"Name","value":"shop"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"price"}}]}}]}}]} as unknown as DocumentNode<SurroundingsQuery, SurroundingsQueryVariables>;
export const JourneyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Journey"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"region"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"travel"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"region"},"value":{"kind":"Variable","name":{"kind":"Name","value":"region"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<JourneyMutation, JourneyMutationVariables>;
export const CatchesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Catches"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"captured"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureBall"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureBall"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}}]}}]} as unknown as DocumentNode<CatchesQuery, CatchesQueryVariables>;
export const SpeciesLifeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SpeciesLife"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"number"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"species"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"number"},"value":{"kind":"Variable","name":{"kind":"Name","value":"number"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rarity"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureHomes"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthLine"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthHeirs"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureHomes"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"regions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}},{"kind":"Field","name":{"kind":"Name","value":"evolvesFrom"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}},{"kind":"Field","name":{"kind":"Name","value":"evolvesFrom"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthHeirs"}}]}}]}}]}}]} as unknown as DocumentNode<SpeciesLifeQuery, SpeciesLifeQueryVariables>;
export const ServerTimeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ServerTime"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"serverInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"now"}}]}}]}}]} as unknown as DocumentNode<ServerTimeQuery, ServerTimeQueryVariables>;
export const CurrentPlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CurrentPlayer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGoalsPlayer"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCheckInsPlayer"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCapturePlayer"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfDuelsPlayer"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGrowthWays"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evolutions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"into"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfGoalsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"dayStartHour"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCheckInsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"candy"}},{"kind":"Field","name":{"kind":"Name","value":"checkInsToday"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"goalIds"}},{"kind":"Field","name":{"kind":"Name","value":"paid"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCapturePlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"region"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"speciesOwned"}}]}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bagSize"}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfGrowthWays"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfDuelsPlayer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"duelRating"}},{"kind":"Field","name":{"kind":"Name","value":"duels"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"activeFighter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sides"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"fighters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"duelInvitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"rules"},"value":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"CLASSIC"},{"kind":"EnumValue","value":"TACTICAL"}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}}]}}]}}]} as unknown as DocumentNode<CurrentPlayerQuery, CurrentPlayerQueryVariables>;
export const HappeningsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Happenings"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playerEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfCaptureStep"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfAccountsCode"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"IfRaidsSpoils"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfCaptureStep"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"TrainerMoved"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfAccountsCode"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RecoveryCodeIssued"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"byOperator"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"IfRaidsSpoils"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SpoilsWon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]} as unknown as DocumentNode<HappeningsSubscription, HappeningsSubscriptionVariables>;
export const ServerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Server"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"serverInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"features"}},{"kind":"Field","name":{"kind":"Name","value":"boards"}},{"kind":"Field","name":{"kind":"Name","value":"signUp"}},{"kind":"Field","name":{"kind":"Name","value":"login"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"issuer"}},{"kind":"Field","name":{"kind":"Name","value":"clientId"}}]}},{"kind":"Field","name":{"kind":"Name","value":"subscriptions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<ServerQuery, ServerQueryVariables>;
export const BattleKindDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"BattleKind"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]}}]} as unknown as DocumentNode<BattleKindQuery, BattleKindQueryVariables>;