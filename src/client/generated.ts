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
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Set if the turn ended the battle. */
  outcome?: Maybe<WildOutcome>;
  /** Counts from 1, without gaps. */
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
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps. */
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

/** A wild battle or a duel. Anyone who has its id can watch it. */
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


/** A wild battle or a duel. Anyone who has its id can watch it. */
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
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. Pass it as `afterTurn` to resume. */
  number: Scalars['Int']['output'];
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

/** Something is gone. */
export type DoneSuccess = {
  /** The id that it had, to evict it from a cache. */
  id: Scalars['ID']['output'];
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
  /** The tile is blocked or off the map. */
  | 'BLOCKED'
  /** The one who would act has no health left. */
  | 'DEFEATED'
  /** The duel is not in a state that allows this. */
  | 'DUEL_NOT_OPEN'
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
  /** That class cannot do that. */
  | 'MISSING_ABILITY'
  /** The price is more than the player has. */
  | 'NOT_ENOUGH_COINS'
  /** The spell costs more mana than the caster has. */
  | 'NOT_ENOUGH_MANA'
  /** An id names nothing, or something that is not the caller's. */
  | 'NOT_FOUND'
  /** Only during a wild battle. */
  | 'NOT_IN_BATTLE'
  /** The other side is to play. */
  | 'NOT_YOUR_TURN'
  /** The bag has no ball of that kind. */
  | 'NO_SUCH_BALL'
  /** The duel is no longer at `expectedTurn`. */
  | 'STALE_TURN'
  /** The text holds nothing that can be imported. */
  | 'UNREADABLE_FILE'
  /** Another player has that username. */
  | 'USERNAME_TAKEN'
  /** The username or the password is wrong. */
  | 'WRONG_CREDENTIALS';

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
  /** Spends coins on balls. Refusals: IN_BATTLE, BAG_FULL, NOT_ENOUGH_COINS. */
  buyBalls: PlayerResult;
  /** Makes a player at the camp, with a bag of balls. Needs no token, and returns one. */
  createPlayer: SessionResult;
  /** Leaves the battle. Refusal: NOT_IN_BATTLE. */
  flee: WildTurnResult;
  /** Steps one tile. Grass may hide a Pokémon, and the camp heals the party. Refusals: BLOCKED, IN_BATTLE. */
  move: MoveResult;
  /** Chooses the party from the Pokémon caught. Refusals: IN_BATTLE, NOT_FOUND. */
  setParty: PlayerResult;
  /** Weakens the wild Pokémon, which makes it easier to catch. Refusals: NOT_IN_BATTLE, DEFEATED. */
  strike: WildTurnResult;
  /** Throws a ball, which is used up, catch or not. Refusals: NOT_IN_BATTLE, NO_SUCH_BALL. */
  throwBall: WildTurnResult;
  /** Changes the caller's name or time zone. What is left out stays. */
  updatePlayer: PlayerResult;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationBuyBallsArgs = {
  ball: BallKind;
  count?: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationCreatePlayerArgs = {
  name: Scalars['String']['input'];
  seed?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationFleeArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationMoveArgs = {
  direction: Direction;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationSetPartyArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  pokemonIds: Array<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationStrikeArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  pokemonId?: InputMaybe<Scalars['ID']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationThrowBallArgs = {
  ball: BallKind;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};


/** Moves in the game. A refusal by the rules comes back as a `GameError`, and changes nothing. */
export type MutationUpdatePlayerArgs = {
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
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
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The new party, in order. */
  pokemonIds: Array<Scalars['ID']['output']>;
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
};

/** The camp restored party Pokémon to full HP. */
export type PartyHealed = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Those that were hurt. */
  pokemonIds: Array<Scalars['ID']['output']>;
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
};

/** The caller, with all that is private to them. Everyone else is a `Profile`. */
export type Player = {
  /** Their balls. A kind that they have none of is left out. */
  bag: Array<BallCount>;
  /** How many balls the bag holds in all. */
  bagSize: Scalars['Int']['output'];
  /** The wild battle that they are in, if any. */
  battle?: Maybe<WildBattle>;
  /** Earned from goals and spent on balls. An undo can take it below 0. */
  coins: Scalars['SafeInt']['output'];
  /** Public: it is also the id of their `Profile`. */
  id: Scalars['ID']['output'];
  /** Made with a seed: reproducible, and out of leaderboards, world data and the lobby. */
  isSandbox: Scalars['Boolean']['output'];
  /** Shown to others. Not unique. */
  name: Scalars['String']['output'];
  /** Up to 6 Pokémon that can strike, in order. */
  party: Array<Pokemon>;
  /** What they have seen and caught. */
  pokedex: Pokedex;
  /** Where they stand. */
  position: Position;
  /** Of the newest event. Read it with the state and pass it to `playerEvents` to miss nothing. */
  sequence: Scalars['SafeInt']['output'];
  /** The IANA zone whose calendar days their goal records belong to. */
  timeZone: Scalars['String']['output'];
};

/** Something that happened to the caller, with its facts as they were then. New kinds may be added. */
export type PlayerEvent = {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
};

/** A `PlayerSuccess`, or the reason why not. */
export type PlayerResult = GameError | PlayerSuccess;

/** The player has changed. */
export type PlayerSuccess = {
  /** The caller, after the change. */
  player: Player;
};

/** The name or the time zone changed. */
export type PlayerUpdated = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The name after the change. */
  playerName: Scalars['String']['output'];
  /** Counts from 1, without gaps. */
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
  /** Each species met, once, by number. */
  seen: PokedexEntryConnection;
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
  /** Counts from 1, without gaps. */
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
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** The Pokémon's level. */
  pokemonLevel: Scalars['Int']['output'];
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
  /** Look it up with `species`. */
  speciesNumber: Scalars['Int']['output'];
  /** Its HP, which is full. */
  wildHp: Scalars['Int']['output'];
};

/** A party Pokémon struck the wild one. */
export type PokemonStruck = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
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
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
  /** The number of the turn. */
  turnNumber: Scalars['Int']['output'];
  /** The wild Pokémon's HP afterwards. */
  wildHp: Scalars['Int']['output'];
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
  /** Their name now, or "Deleted player". */
  name: Scalars['String']['output'];
};

/** Reads. Those about the caller need a token; the rest are public. */
export type Query = {
  /** Any battle, or null if there is none with that id, or no longer. Public. */
  battle?: Maybe<Battle>;
  /** The map. Public. */
  map: WorldMap;
  /** The caller. Needs a token. */
  me: Player;
  /** Short for `me.pokedex`. */
  pokedex: Pokedex;
  /** Species that match, best first; without `text`, by number. Public. */
  searchSpecies: SpeciesConnection;
  /** Every kind of ball, with its price. Public. */
  shop: Array<BallOffer>;
  /** One species; null for an unknown or ambiguous name or number. Public. */
  species?: Maybe<Species>;
};


/** Reads. Those about the caller need a token; the rest are public. */
export type QueryBattleArgs = {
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

/** One token's access to a player. */
export type Session = {
  /** Using the session moves this on. */
  expiresAt: Scalars['DateTime']['output'];
  /** Names the session. It is not the token. */
  id: Scalars['ID']['output'];
  /** What a read-only token is for. */
  label?: Maybe<Scalars['String']['output']>;
  /** It can query and subscribe, but not play. */
  readOnly: Scalars['Boolean']['output'];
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

/** One of the 1,025 kinds of Pokémon. */
export type Species = {
  /** Its strengths. */
  baseStats: BaseStats;
  /** In which it first appeared, 1 to 9. */
  generation: Scalars['Int']['output'];
  /** For caches. */
  id: Scalars['ID']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
  /** In the national Pokédex. */
  number: Scalars['Int']['output'];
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

/** Live data, over graphql-ws or server-sent events. */
export type Subscription = {
  /** Every turn after `afterTurn`, once and in order, stored ones first. Completes with the battle. Public. */
  battleTurns: BattleTurn;
  /** The caller's own events, each once and in order. Needs a token. */
  playerEvents: PlayerEvent;
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionBattleTurnsArgs = {
  afterTurn?: Scalars['Int']['input'];
  battleId: Scalars['ID']['input'];
};


/** Live data, over graphql-ws or server-sent events. */
export type SubscriptionPlayerEventsArgs = {
  after?: InputMaybe<Scalars['SafeInt']['input']>;
};

/** The trainer left a wild battle. */
export type TrainerFled = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The battle. */
  battleId: Scalars['ID']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Set if the turn ended the battle. */
  outcome?: Maybe<WildOutcome>;
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
  /** The number of the turn. */
  turnNumber: Scalars['Int']['output'];
};

/** The trainer took a step. */
export type TrainerMoved = PlayerEvent & {
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Of the mutation that caused it, so that a client can recognise its own. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The event as a sentence. */
  message: Scalars['String']['output'];
  /** Where it ended. */
  position: Position;
  /** Counts from 1, without gaps. */
  sequence: Scalars['SafeInt']['output'];
};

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
  /** The battle ended with this turn. */
  isFinal: Scalars['Boolean']['output'];
  /** What happened, a sentence a line. */
  log: Array<Scalars['String']['output']>;
  /** Counts from 1, without gaps. Pass it as `afterTurn` to resume. */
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

/** The grid that trainers walk on. */
export type WorldMap = {
  /** In tiles. */
  height: Scalars['Int']['output'];
  /** From the top, a character a tile: `.` path, `w` tall grass, `#` blocked, `C` the camp. */
  rows: Array<Scalars['String']['output']>;
  /** In tiles. */
  width: Scalars['Int']['output'];
};

export type PokemonFieldsFragment = { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } };

export type WildBattleFieldsFragment = { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> };

export type WildTurnFieldsFragment = { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null };

export type TrainerFieldsFragment = { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null };

export type WildTurnPlayedFragment = { turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } };

export type WorldQueryVariables = Exact<{ [key: string]: never; }>;


export type WorldQuery = { map: { width: number, height: number, rows: Array<string> }, shop: Array<{ ball: BallKind, name: string, description: string, price: number }> };

export type TrainerQueryVariables = Exact<{ [key: string]: never; }>;


export type TrainerQuery = { me: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } };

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
}>;


export type ThrowBallMutation = { throwBall:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type StrikeMutationVariables = Exact<{
  pokemonId?: InputMaybe<Scalars['ID']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type StrikeMutation = { strike:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type FleeMutationVariables = Exact<{
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type FleeMutation = { flee:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'WildTurnSuccess', turn: { battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }, battle: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> }, player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type BuyBallsMutationVariables = Exact<{
  ball: BallKind;
  count?: Scalars['Int']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type BuyBallsMutation = { buyBalls:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type SetPartyMutationVariables = Exact<{
  pokemonIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetPartyMutation = { setParty:
    | { __typename: 'GameError', code: GameErrorCode, message: string, field?: string | null }
    | { __typename: 'PlayerSuccess', player: { id: string, sequence: number, coins: number, position: { x: number, y: number }, bag: Array<{ ball: BallKind, count: number }>, party: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }>, battle?: { id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null } }
   };

export type WildBattleReplayQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WildBattleReplayQuery = { battle?: { __typename: 'WildBattle', id: string, status: BattleStatus, turnCount: number, outcome?: WildOutcome | null, caughtPokemonId?: string | null, trainer: { id: string, name: string }, turns: Array<{ __typename: 'WildTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean, action: WildAction, ball?: BallKind | null, chance?: number | null, wildHp: number, outcome?: WildOutcome | null }>, pokemon: { id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }, odds: Array<{ ball: BallKind, chance: number }> } | null };

export type BattleTurnsSubscriptionVariables = Exact<{
  battleId: Scalars['ID']['input'];
  afterTurn?: Scalars['Int']['input'];
}>;


export type BattleTurnsSubscription = { battleTurns: { __typename: 'WildTurn', battleId: string, number: number, at: string, log: Array<string>, isFinal: boolean } };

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

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { id: string, name: string, timeZone: string, isSandbox: boolean, sequence: number, coins: number } };

export type UpdatePlayerMutationVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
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
    | { __typename: 'PartyChanged', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PartyHealed', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PlayerUpdated', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonCaught', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonEncountered', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'PokemonStruck', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TrainerFled', sequence: number, at: string, message: string, idempotencyKey?: string | null }
    | { __typename: 'TrainerMoved', sequence: number, at: string, message: string, idempotencyKey?: string | null }
   };

export type SpeciesFieldsFragment = { id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } };

export type SeenSpeciesQueryVariables = Exact<{
  uncaughtOnly?: Scalars['Boolean']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SeenSpeciesQuery = { pokedex: { id: string, seen: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, encounters: number, captures: number, successRate: number, species: { id: string, number: number, name: string, types: Array<PokemonType> } }> } } };

export type CapturedPokemonQueryVariables = Exact<{
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CapturedPokemonQuery = { pokedex: { id: string, captured: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, level: number, hp: number, maxHp: number, caughtWith?: BallKind | null, caughtAt?: string | null, species: { id: string, number: number, name: string, types: Array<PokemonType> } }> } } };

export type PokedexEntryQueryVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['Int']['input']>;
}>;


export type PokedexEntryQuery = { pokedex: { id: string, entry?: { id: string, encounters: number, captures: number, successRate: number, species: { id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } } } | null } };

export type SearchSpeciesQueryVariables = Exact<{
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<PokemonType>;
  generation?: InputMaybe<Scalars['Int']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type SearchSpeciesQuery = { searchSpecies: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, number: number, name: string, types: Array<PokemonType>, generation: number, weightKg: number, baseStats: { hp: number, attack: number, defense: number, specialAttack: number, specialDefense: number, speed: number } }> } };

export const WildTurnFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}}]} as unknown as DocumentNode<WildTurnFieldsFragment, unknown>;
export const PokemonFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<PokemonFieldsFragment, unknown>;
export const WildBattleFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<WildBattleFieldsFragment, unknown>;
export const TrainerFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}}]} as unknown as DocumentNode<TrainerFieldsFragment, unknown>;
export const WildTurnPlayedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}}]} as unknown as DocumentNode<WildTurnPlayedFragment, unknown>;
export const RefusalFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<RefusalFragment, unknown>;
export const SpeciesFieldsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<SpeciesFieldsFragment, unknown>;
export const WorldDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"World"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"map"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"width"}},{"kind":"Field","name":{"kind":"Name","value":"height"}},{"kind":"Field","name":{"kind":"Name","value":"rows"}}]}},{"kind":"Field","name":{"kind":"Name","value":"shop"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"price"}}]}}]}}]} as unknown as DocumentNode<WorldQuery, WorldQueryVariables>;
export const TrainerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Trainer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}}]} as unknown as DocumentNode<TrainerQuery, TrainerQueryVariables>;
export const MoveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Move"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"direction"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Direction"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"move"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"Variable","name":{"kind":"Name","value":"direction"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoveSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<MoveMutation, MoveMutationVariables>;
export const ThrowBallDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ThrowBall"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ball"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BallKind"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"throwBall"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"ball"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ball"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<ThrowBallMutation, ThrowBallMutationVariables>;
export const StrikeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Strike"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"strike"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonId"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<StrikeMutation, StrikeMutationVariables>;
export const FleeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Flee"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"flee"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnPlayed"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnPlayed"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurnSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"turn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<FleeMutation, FleeMutationVariables>;
export const BuyBallsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"BuyBalls"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ball"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"BallKind"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"count"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"1"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"buyBalls"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"ball"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ball"}}},{"kind":"Argument","name":{"kind":"Name","value":"count"},"value":{"kind":"Variable","name":{"kind":"Name","value":"count"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<BuyBallsMutation, BuyBallsMutationVariables>;
export const SetPartyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetParty"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"pokemonIds"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setParty"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"pokemonIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"pokemonIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"TrainerFields"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"TrainerFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Player"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}},{"kind":"Field","name":{"kind":"Name","value":"position"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"x"}},{"kind":"Field","name":{"kind":"Name","value":"y"}}]}},{"kind":"Field","name":{"kind":"Name","value":"bag"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"party"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"battle"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<SetPartyMutation, SetPartyMutationVariables>;
export const WildBattleReplayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WildBattleReplay"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildBattleFields"}},{"kind":"Field","name":{"kind":"Name","value":"trainer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"turns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WildTurnFields"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildBattleFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildBattle"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turnCount"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"caughtPokemonId"}},{"kind":"Field","name":{"kind":"Name","value":"pokemon"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"odds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WildTurnFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"WildTurn"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"ball"}},{"kind":"Field","name":{"kind":"Name","value":"chance"}},{"kind":"Field","name":{"kind":"Name","value":"wildHp"}},{"kind":"Field","name":{"kind":"Name","value":"outcome"}}]}}]} as unknown as DocumentNode<WildBattleReplayQuery, WildBattleReplayQueryVariables>;
export const BattleTurnsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"BattleTurns"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"battleTurns"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"battleId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"battleId"}}},{"kind":"Argument","name":{"kind":"Name","value":"afterTurn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"afterTurn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"battleId"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"log"}},{"kind":"Field","name":{"kind":"Name","value":"isFinal"}}]}}]}}]} as unknown as DocumentNode<BattleTurnsSubscription, BattleTurnsSubscriptionVariables>;
export const CreatePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreatePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"seed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createPlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"seed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"seed"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SessionSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"session"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}}]}},{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const MeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"me"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"isSandbox"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"coins"}}]}}]}}]} as unknown as DocumentNode<MeQuery, MeQueryVariables>;
export const UpdatePlayerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdatePlayer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updatePlayer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"timeZone"},"value":{"kind":"Variable","name":{"kind":"Name","value":"timeZone"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"idempotencyKey"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PlayerSuccess"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"player"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}}]}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Refusal"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Refusal"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GameError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}}]} as unknown as DocumentNode<UpdatePlayerMutation, UpdatePlayerMutationVariables>;
export const PlayerEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"PlayerEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"SafeInt"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playerEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"sequence"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"idempotencyKey"}}]}}]}}]} as unknown as DocumentNode<PlayerEventsSubscription, PlayerEventsSubscriptionVariables>;
export const SeenSpeciesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SeenSpecies"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"uncaughtOnly"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},"defaultValue":{"kind":"BooleanValue","value":false}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"seen"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"uncaughtOnly"},"value":{"kind":"Variable","name":{"kind":"Name","value":"uncaughtOnly"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"successRate"}}]}}]}}]}}]}}]} as unknown as DocumentNode<SeenSpeciesQuery, SeenSpeciesQueryVariables>;
export const CapturedPokemonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CapturedPokemon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"captured"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PokemonFields"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PokemonFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Pokemon"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}}]}},{"kind":"Field","name":{"kind":"Name","value":"level"}},{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"maxHp"}},{"kind":"Field","name":{"kind":"Name","value":"caughtWith"}},{"kind":"Field","name":{"kind":"Name","value":"caughtAt"}}]}}]} as unknown as DocumentNode<CapturedPokemonQuery, CapturedPokemonQueryVariables>;
export const PokedexEntryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PokedexEntry"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"number"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pokedex"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"entry"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"Argument","name":{"kind":"Name","value":"number"},"value":{"kind":"Variable","name":{"kind":"Name","value":"number"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"species"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SpeciesFields"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounters"}},{"kind":"Field","name":{"kind":"Name","value":"captures"}},{"kind":"Field","name":{"kind":"Name","value":"successRate"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<PokedexEntryQuery, PokedexEntryQueryVariables>;
export const SearchSpeciesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SearchSpecies"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"type"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"PokemonType"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"generation"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"searchSpecies"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"type"},"value":{"kind":"Variable","name":{"kind":"Name","value":"type"}}},{"kind":"Argument","name":{"kind":"Name","value":"generation"},"value":{"kind":"Variable","name":{"kind":"Name","value":"generation"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SpeciesFields"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SpeciesFields"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Species"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"types"}},{"kind":"Field","name":{"kind":"Name","value":"generation"}},{"kind":"Field","name":{"kind":"Name","value":"weightKg"}},{"kind":"Field","name":{"kind":"Name","value":"baseStats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hp"}},{"kind":"Field","name":{"kind":"Name","value":"attack"}},{"kind":"Field","name":{"kind":"Name","value":"defense"}},{"kind":"Field","name":{"kind":"Name","value":"specialAttack"}},{"kind":"Field","name":{"kind":"Name","value":"specialDefense"}},{"kind":"Field","name":{"kind":"Name","value":"speed"}}]}}]}}]} as unknown as DocumentNode<SearchSpeciesQuery, SearchSpeciesQueryVariables>;