// Through the API alone, compares what clients were told with their feeds and with the final state:
// - Every acknowledged command has exactly one event or turn, with the facts of its answer.
// - Every event has a cause and comes once, and every refusal has a ground.
// - Feeds count from 1 to the last event, and a duel's replay is what its spectator saw. One may be EXPIRED only after a failover.
// - Coins, score, bag, position, health, Pokédex, boards, ranks, ratings and the world's totals are what the answers add up to.
// - The world's log has each encounter, catch, and start and end of a duel exactly once.
// - Every export shows all of an import or none. A username has one owner, and a deleted player leaves nothing.
// - A guild has exactly those who were told so. Each struck once for every goal, and got the spoils once.
// - Every duel ends, its turns are consecutive, and none is passed before its deadline.
import { isDeepStrictEqual } from 'node:util';
import { checkBoards } from './checks/boards.ts';
import { checkCauses } from './checks/causes.ts';
import { checkNews } from './checks/news.ts';
import { checkRaid } from './checks/raids.ts';
import { checkRefusals } from './checks/refusals.ts';
import { checkAccounts, checkImport } from './checks/visits.ts';
import { type Findings, groupBy, kinds, show } from './findings.ts';
import { afterImport } from './goal-files.ts';
import {
  acknowledged,
  type Command,
  type DuelHistory,
  type History,
  type PlayerHistory,
  type RaidHistory,
  successOf,
} from './history.ts';
import { mutations } from './operations.ts';
import { BAG, POINTS } from './player.ts';

const RATING = 1000;
const MAGE_HEALTH = 80;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Compares what clients were told with their feeds and with the final state. It knows nothing of the store. */
export function check(history: History): Findings {
  const { players, duels } = history;
  const duelsById = new Map(duels.map((duel) => [duel.id, duel]));
  const found = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, []])) as unknown as Findings;
  for (const player of players) {
    checkNumbers(found, player.name, player, player.state.sequence);
    checkCauses(found, player, duelsById);
    checkRefusals(found, player, duelsById, history.failovers);
    checkImport(found, player);
    checkCommands(found, player);
    checkState(found, player);
    checkRating(found, player, duels);
  }
  const sent = players.flatMap(({ id, commands }) =>
    commands.map((command) => ({ ...command, playerId: id })),
  );
  const byDuel = groupBy(sent, ({ variables }) => variables.duelId);
  for (const duel of duels) {
    checkNumbers(found, duel.id, duel, duel.state.turnCount);
    checkTurns(found, duel);
    checkDuelCommands(found, duel, byDuel.get(duel.id) ?? []);
  }
  for (const raid of history.raids) {
    checkNumbers(found, raid.id, raid, raid.state.raid.turnCount);
    checkRaid(found, raid);
  }

  const ratings = sum(players.map(({ state }) => state.duelRating));
  if (ratings !== RATING * players.length) found.rating.push(`The ratings sum to ${ratings}.`);
  checkWorld(found, history, sent);
  checkBoards(found, history);
  checkNews(found, history);
  checkAccounts(found, history);
  found.lost.push(...history.vanished.map((name) => `${name} is gone.`));
  found.server.push(...history.troubles);
  return found;
}

function checkWorld(found: Findings, { players, worldStats, unknownPlayers }: History, sent: Command[]) {
  const { players: counted, ...totals } = worldStats;
  const goalRecords = acknowledged(sent, 'recordEvent').length - acknowledged(sent, 'undoRecord').length;
  const told = { ...catchesIn(sent), goalRecords };
  if (!isDeepStrictEqual(totals, told)) found.state.push(`The world has ${show(totals)}, not ${show(told)}.`);
  const living = players.filter(({ isDeleted }) => !isDeleted).length;
  if (counted < living || counted > living + unknownPlayers)
    found.state.push(`The world has ${counted} players, not ${living} and at most ${unknownPlayers} more.`);
}

function checkNumbers(
  found: Findings,
  name: string,
  { events, error, story }: PlayerHistory | DuelHistory | RaidHistory,
  last: number,
) {
  let previous = 0;
  for (const { number } of events) {
    if (number !== previous + 1) found.feed.push(`${name}: ${number} came after ${previous}.`);
    previous = number;
  }
  if (previous !== last || error)
    found.feed.push(`${name}: it stopped at ${previous} of ${last}. ${error ?? story ?? ''}`);
}

function checkCommands(found: Findings, { name: player, commands, events }: PlayerHistory) {
  const byKey = groupBy(events, ({ key }) => key);
  for (const command of commands) {
    const { event, facts = () => ({}) } = { event: undefined, ...mutations[command.name] };
    if (!event) continue;
    const name = `${player}, ${command.key}`;
    const caused = byKey.get(command.key) ?? [];
    const times = caused.filter(({ type }) => type === event).length;
    if (times > 1) found.twice.push(`${name}: it acted ${times} times.`);
    if (times === 0 && successOf(command)) found.lost.push(`${name}: it left no event.`);
    const happened = Object.assign({}, ...caused);
    for (const answer of command.answers) {
      const agrees = ([fact, value]) => isDeepStrictEqual(happened[fact], value);
      if (answer.code ? times > 0 : times === 1 && !Object.entries(facts(answer)).every(agrees)) {
        found.untrue.push(`${name}: it was told ${show(answer)}, and the feed says ${show(caused)}.`);
      }
    }
  }
}

function catchesIn(commands: Command[]) {
  const results = (name) => acknowledged(commands, name).map(successOf);
  return {
    encounters: results('move').filter(({ battle }) => battle).length,
    captures: results('throwBall').filter(({ turn }) => turn.outcome === 'CAPTURED').length,
  };
}

function checkState(found: Findings, { name: player, commands, events, state }: PlayerHistory) {
  const count = (name) => acknowledged(commands, name).length;
  const bought = sum(acknowledged(commands, 'buyBalls').map(({ variables }) => variables.count));
  const score = POINTS * (count('recordEvent') - count('undoRecord'));
  const imported = commands.find(
    ({ name, key }) => name === 'importGoals' && events.some((event) => event.key === key),
  );
  const told = {
    score: imported ? afterImport({ score, goals: [] }, imported.variables).score : score,
    coins: score - POINTS * bought,
    balls: BAG + bought - count('throwBall'),
    position: acknowledged(commands, 'move').map(successOf).at(-1)?.position ?? { x: 0, y: 0 },
    health: [MAGE_HEALTH - count('damage')],
    ...catchesIn(commands),
  };
  const stored = {
    score: state.score,
    coins: state.coins,
    balls: sum(state.bag.map((balls) => balls.count)),
    position: state.position,
    health: state.characters.map(({ health }) => health),
    encounters: sum(state.pokedex.seen.nodes.map(({ encounters }) => encounters)),
    captures: state.pokedex.captured.totalCount,
  };
  if (!isDeepStrictEqual(stored, told)) found.state.push(`${player} has ${show(stored)}, not ${show(told)}.`);
}

function checkRating(found: Findings, { id, events, state }: PlayerHistory, duels: DuelHistory[]) {
  const endings = groupBy(
    events.filter(({ type }) => type === 'DuelEnded'),
    ({ duelId }) => duelId,
  );
  let rating = RATING;
  for (const duel of duels) {
    const side = duel.state.sides.find(({ player }) => player?.id === id);
    const heard = endings.get(duel.id)?.length ?? 0;
    if (heard !== (side ? 1 : 0))
      found.rating.push(`player ${id} heard the end of ${duel.id} ${heard} times.`);
    rating += side?.ratingChange ?? 0;
  }
  if (state.duelRating !== rating)
    found.rating.push(`player ${id} is rated ${state.duelRating}, not ${rating}.`);
  if (state.duels.length > 0) found.duel.push(`player ${id} is still in ${show(state.duels)}.`);
}

/** Whether a deadline played this turn. */
export function isMissed({ number, duelAction, endReason }) {
  return number > 1 && !duelAction && endReason !== 'FORFEIT';
}

function checkTurns(found: Findings, { id, events, state: { status, turnCount, turns } }: DuelHistory) {
  if (status !== 'OVER' || turns.length !== turnCount)
    found.duel.push(`${id} is ${status}, with ${turns.length} turns.`);
  if (!isDeepStrictEqual(events, turns)) found.feed.push(`${id}: its replay is not what its spectator saw.`);
  for (const [index, turn] of turns.entries()) {
    if (turn.number !== index + 1 || turn.isFinal !== (turn.number === turnCount)) {
      found.duel.push(`${id} has ${show(turn)} in place ${index + 1} of ${turnCount}.`);
    }
    // A deadline that was passed twice would take the next turn early.
    if (isMissed(turn) && turn.at < turns[index - 1]?.deadline) {
      found.duel.push(`${id}: turn ${turn.number} was passed before its deadline.`);
    }
  }
}

/** The joins, blows and forfeits that the duel shows must be exactly those that were acknowledged. */
function checkDuelCommands(
  found: Findings,
  { id, state }: DuelHistory,
  commands: (Command & { playerId: string })[],
) {
  const { sides, turns } = state;
  const guest = sides[1]?.player?.id;
  const playerOf = (fighterId) => sides.find(({ fighters }) => fighters[0].id === fighterId)?.player?.id;
  const shown = [
    ...(guest ? [`joinDuel by ${guest}`] : []),
    ...turns
      .filter(({ duelAction, actorId }) => duelAction && playerOf(actorId))
      .map(({ number, actorId }) => `turn ${number} by ${playerOf(actorId)}`),
    ...(turns.at(-1)?.endReason === 'FORFEIT' ? ['forfeitDuel'] : []),
  ];
  const told = commands.filter(successOf).map(({ name, playerId, variables }) => {
    if (name === 'forfeitDuel') return name;
    return `${name === 'joinDuel' ? name : `turn ${variables.turn}`} by ${playerId}`;
  });
  for (const deed of told) if (!shown.includes(deed)) found.lost.push(`${id} lacks ${deed}.`);
  for (const deed of shown)
    if (!told.includes(deed)) found.untrue.push(`${id} has ${deed}, which was refused.`);
  for (const command of commands) {
    if (successOf(command) && command.answers.some(({ code }) => code)) {
      found.untrue.push(`${id}: ${command.key} was both played and refused: ${show(command.answers)}.`);
    }
  }
}
