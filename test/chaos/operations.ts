// What the run asks of the server. Results select only what the checker compares.

const mutation = (variables: string, call: string, success: string) =>
  `mutation (${variables} $key: String) { ${call.replace(/\)$/, ' idempotencyKey: $key)')} {
    ... on GameError { code } ... on ${success} } }`;

const DUEL = 'id status turnCount activeFighter { id } sides { ratingChange player { id } fighters { id } }';
const TURN =
  '... on DuelTurn { number cursor at isFinal log duelAction activeFighterId actorId targetId deadline endReason }';
const WILD_TURN = 'WildTurnSuccess { turn { battleId turnNumber: number outcome } }';
const DUELED = `DuelSuccess { duel { ${DUEL} } }`;
const HEALTH = 'CombatSuccess { character { characterId: id health } }';
const RECORD = 'RecordSuccess { record { recordId: id } }';

interface Operation {
  query: string;
  /** The event that it emits exactly once. A duel's commands leave their mark in its turns instead. */
  event?: string;
  /** What every answer to one key must agree on, as its events name it. */
  facts?(result): Record<string, unknown>;
}

export const mutations = {
  move: {
    query: mutation(
      '$direction: Direction!',
      'move(direction: $direction)',
      'MoveSuccess { position { x y } battle { id } }',
    ),
    event: 'TrainerMoved',
    facts: ({ position, battle }) => ({ position, battleId: battle?.id }),
  },
  throwBall: {
    query: mutation('', 'throwBall(ball: POKE)', WILD_TURN),
    event: 'BallThrown',
    facts: ({ turn }) => turn,
  },
  flee: { query: mutation('', 'flee()', WILD_TURN), event: 'TrainerFled', facts: ({ turn }) => turn },
  buyBalls: {
    query: mutation('$count: Int!', 'buyBalls(ball: POKE, count: $count)', 'PlayerSuccess { __typename }'),
    event: 'BallsBought',
  },
  createGoal: {
    query: mutation(
      '$input: CreateGoalInput!',
      'createGoal(input: $input)',
      'GoalSuccess { goal { goalId: id } }',
    ),
    event: 'GoalCreated',
    facts: ({ goal }) => goal,
  },
  recordEvent: {
    query: mutation('$goalId: ID!', 'recordEvent(goalId: $goalId)', RECORD),
    event: 'GoalRecorded',
    facts: ({ record }) => record,
  },
  undoRecord: {
    query: mutation('$recordId: ID!', 'undoRecord(recordId: $recordId)', RECORD),
    event: 'RecordUndone',
    facts: ({ record }) => record,
  },
  createCharacter: {
    query: mutation('', 'createCharacter(name: "Mage", class: MAGE)', HEALTH),
    event: 'CharacterCreated',
    facts: ({ character }) => character,
  },
  damage: {
    query: mutation('$id: ID!', 'damage(characterId: $id, amount: 0)', HEALTH),
    event: 'CharacterDamaged',
    facts: ({ character }) => character,
  },
  importGoals: {
    query: mutation(
      '$text: String! $mode: ImportMode!',
      'importGoals(text: $text, mode: $mode)',
      'ImportSuccess { goals { name } }',
    ),
    event: 'GoalsImported',
    facts: ({ goals }) => ({ goalCount: goals.length }),
  },
  createDuel: {
    query: mutation(
      '$team: [ID!]! $bot: Boolean!',
      'createDuel(characterIds: $team, againstBot: $bot)',
      DUELED,
    ),
    event: 'DuelCreated',
    facts: ({ duel }) => ({ duelId: duel.id }),
  },
  joinDuel: {
    query: mutation('$duelId: ID! $team: [ID!]!', 'joinDuel(duelId: $duelId, characterIds: $team)', DUELED),
  },
  playDuelTurn: {
    query: mutation(
      '$duelId: ID! $targetId: ID! $turn: Int',
      'playDuelTurn(duelId: $duelId, action: ATTACK, targetId: $targetId, expectedTurn: $turn)',
      DUELED,
    ),
  },
  forfeitDuel: { query: mutation('$duelId: ID!', 'forfeitDuel(duelId: $duelId)', DUELED) },
} satisfies Record<string, Operation>;

export const PLAYER_EVENTS = `subscription ($after: SafeInt, $cursor: String) { playerEvents(after: $after, cursor: $cursor) {
  type: __typename number: sequence cursor key: idempotencyKey
  ... on TrainerMoved { position { x y } }
  ... on PokemonEncountered { battleId }
  ... on BallThrown { battleId turnNumber outcome }
  ... on TrainerFled { battleId turnNumber outcome }
  ... on GoalCreated { goalId }
  ... on GoalRecorded { recordId }
  ... on RecordUndone { recordId }
  ... on CharacterCreated { characterId health }
  ... on CharacterDamaged { characterId health }
  ... on DuelCreated { duelId }
  ... on DuelStarted { duelId }
  ... on DuelTurnStarted { duelId turnNumber }
  ... on DuelEnded { duelId at ratingChange }
  ... on PokemonCaught { speciesNumber battleId }
  ... on GoalsImported { goalCount }
  ... on PlayerRegistered { username }
} }`;

export const DUEL_TURNS = `subscription ($id: ID!, $after: Int!, $cursor: String) {
  battleTurns(battleId: $id, afterTurn: $after, cursor: $cursor) { ${TURN} } }`;

export const DUEL_STATE = `query ($id: ID!) { battle(id: $id) { ... on Duel { ${DUEL} } } }`;

export const DUEL_REPLAY = `query ($id: ID!) { battle(id: $id) { ... on Duel { ${DUEL} } turns { ${TURN} } } }`;

export const PLAYER_STATE = `{ me {
  sequence cursor username coins score duelRating position { x y } bag { count } characters { health } duels { id }
  pokedex { seen(first: 200) { nodes { encounters } } captured(first: 1) { totalCount } }
} }`;

export const WORLD_STATS = '{ worldStats { encounters captures goalRecords players } }';

export const WORLD_EVENTS = `subscription ($cursor: String) { worldEvents(cursor: $cursor) { cursor kind battleId } }`;
export const WORLD_FEED = '{ worldFeed { cursor } }';

export const METRICS = ['POINTS_EARNED', 'SPECIES_CAUGHT', 'DUEL_RATING'];
export const BOARD_ROWS = 200;

export const BOARD = `query ($metric: Metric!) {
  leaderboard(metric: $metric, first: ${BOARD_ROWS}) { rows { rank player { id } value } } }`;

export const RANKS = `{ me { ${METRICS.map((metric) => `${metric}: rank(metric: ${metric})`).join(' ')} } }`;

export const EXPORT = '{ me { exportGoals(format: JSON) } }';

export const PROFILE = 'query ($id: ID!) { player(id: $id) { id } }';

// These take no key.

export const CREATE_PLAYER =
  'mutation { createPlayer(name: "Visitor") { ... on SessionSuccess { token player { id } } } }';

export const REGISTER = `mutation ($username: String!, $password: String!) {
  register(username: $username, password: $password) { ... on GameError { code } } }`;

export const SIGN_IN = `mutation ($username: String!, $password: String!) {
  signIn(username: $username, password: $password) { ... on SessionSuccess { player { id } } } }`;

export const DELETE_PLAYER = 'mutation { deletePlayer { ... on DoneSuccess { id } } }';
