import { type Refusal, refuse } from '../../kit/index.ts';
import { newCharacter } from '../characters/index.ts';
import { botTeam, type Challenge, type Entrant, type Seat, seatFor } from './challenge.ts';
import { ratingChange } from './elo.ts';
import {
  activeFighter,
  type Condition,
  conditionsOf,
  type DuelAction,
  type Field,
  type Fighter,
  living,
  type Move,
  otherSide,
  type SideIndex,
} from './field.ts';
import { duelNotOpen } from './refusals.ts';
import { type RuleSetName, ruleSets, rulesOf } from './rule-sets.ts';

export const LARGEST_TEAM = 3;
const LAST_TURN = 200;
const MISSES_TO_LOSE = 3;

export type DuelEnd = 'KNOCKOUT' | 'FORFEIT' | 'TIMEOUT' | 'DRAW' | 'LAPSED' | 'WITHDRAWN';

interface Side {
  /** Null for the bot. */
  readonly playerId: string | null;
  readonly isSandbox: boolean;
  /** Turns missed in a row. */
  readonly misses: number;
}

export interface Duel {
  readonly id: string;
  readonly createdAt: number;
  /** See `rulesOf`. */
  readonly rules?: RuleSetName;
  /** Of its luck, if its rules have any. A secret. */
  readonly seed?: number;
  readonly seat?: Seat;
  readonly status: 'WAITING' | 'ACTIVE' | 'OVER';
  /** Only the creator's, until someone joins. */
  readonly sides: readonly Side[];
  /** While the duel waits, `toAct` is the side that chance chose to begin, and a secret. */
  readonly field: Field;
  readonly inviteeId: string | null;
  /** At the start, by side. Null if the duel is unrated. */
  readonly ratings: readonly [number, number] | null;
  readonly turnCount: number;
  /** Of the turn, or of the wait for an opponent. */
  readonly deadline: number | null;
  readonly winningSide: SideIndex | null;
  readonly endReason: DuelEnd | null;
  /** It is WITHDRAWN because its invitee said no. */
  readonly isDeclined?: true;
}

interface LogLine {
  readonly text: string;
  readonly fighterId?: string;
}

export interface DuelTurn {
  readonly battleId: string;
  readonly number: number;
  readonly at: number;
  readonly log: string[];
  /** For each line, the index in `field.fighters` of the fighter whose name it begins with, or -1. */
  readonly subjects: readonly number[];
  readonly action: DuelAction | null;
  readonly actorId: string | null;
  readonly targetId: string | null;
  readonly amount: number | null;
  /** After the turn, by side and place. */
  readonly vitals: readonly (readonly [health: number, mana: number | null, ...Condition[]])[][];
  readonly fury?: number;
  readonly activeFighterId: string | null;
  readonly deadline: number | null;
  readonly winningSide: SideIndex | null;
  readonly endReason: DuelEnd | null;
}

/** A duel after a command, and the turns that the command added: the bot's answers among them. */
export interface Step {
  readonly duel: Duel;
  readonly turns: readonly DuelTurn[];
}

export interface Timing {
  readonly now: number;
  readonly turnMs: number;
  readonly waitMs: number;
}

export function openDuel(id: string, challenge: Challenge, timing: Timing): Step {
  const { creator, inviteeId, firstSide, rules, seed } = challenge;
  const duel: Duel = {
    id,
    createdAt: timing.now,
    rules,
    seed,
    seat: seatFor(challenge),
    status: 'WAITING',
    sides: [{ playerId: creator.playerId, isSandbox: creator.isSandbox, misses: 0 }],
    field: { fighters: enlist(id, 0, creator.team), toAct: firstSide, cursors: [0, 0] },
    inviteeId,
    ratings: null,
    turnCount: 0,
    deadline: timing.now + timing.waitMs,
    winningSide: null,
    endReason: null,
  };
  if (!challenge.againstBot) return { duel, turns: [] };
  return start(duel, { playerId: null, isSandbox: false, misses: 0 }, botTeam(creator.team), timing);
}

export function checkMayJoin(duel: Duel, playerId: string, teamSize: number): void {
  if (duel.status !== 'WAITING') {
    throw notOpen(
      `This duel ${duel.status === 'OVER' ? 'is over' : 'has begun'}. Join another, or create one.`,
    );
  }
  if (sideOf(duel, playerId) !== undefined) throw notOpen('This is your own duel. Wait for an opponent.');
  if (duel.inviteeId !== null && duel.inviteeId !== playerId) {
    throw notOpen('This duel waits for another player. Join another, or create one.');
  }
  const size = duel.field.fighters.length;
  if (teamSize !== size) {
    throw refuse.invalidInput(`This duel takes a team of ${size}, not ${teamSize}.`, 'characterIds');
  }
}

/** `ratings` are the creator's and the entrant's as they are now. */
export function join(duel: Duel, entrant: Entrant, ratings: readonly [number, number], timing: Timing): Step {
  const { playerId, isSandbox, team } = entrant;
  checkMayJoin(duel, playerId, team.length);
  const isRated = !isSandbox && !hasSandboxPlayer(duel);
  return start(
    { ...duel, ratings: isRated ? ratings : null },
    { playerId, isSandbox, misses: 0 },
    team,
    timing,
  );
}

export function play(
  duel: Duel,
  playerId: string,
  move: Move,
  expectedTurn: number | null,
  timing: Timing,
): Step {
  if (duel.status === 'WAITING') throw notOpen('This duel has not begun. Wait for an opponent.');
  if (duel.status === 'OVER') throw notOpen('This duel is over.');
  const side = sideOf(duel, playerId);
  if (side === undefined) throw refuse.notYourTurn('You can only watch this duel.', 'duelId');
  if (expectedTurn !== null && expectedTurn !== duel.turnCount + 1) {
    const message = `The next turn is ${duel.turnCount + 1}, not ${expectedTurn}. Look at the duel again.`;
    throw refuse.staleTurn(message, 'expectedTurn');
  }
  if (side !== duel.field.toAct) throw refuse.notYourTurn("Wait for your opponent's turn.");
  return letBotAnswer(applyMove(duel, move, timing), timing);
}

/** Before anyone has joined, this withdraws the duel. */
export function forfeit(duel: Duel, playerId: string, timing: Timing): Step {
  const side = sideOf(duel, playerId);
  if (side === undefined) throw refuse.notFound('You have no seat in this duel.', 'duelId');
  if (duel.status === 'OVER') throw notOpen('This duel is already over.');
  if (duel.status === 'WAITING') return addTurn(end(duel, 'WITHDRAWN'), [], timing);
  return addTurn(
    end(duel, 'FORFEIT', otherSide(side)),
    [{ text: `${sideName(duel, side)} gives up.` }],
    timing,
  );
}

/** Unlike `forfeit`, it cannot cost the creator a duel that someone has just joined. */
export function withdraw(duel: Duel, playerId: string, timing: Timing): Step {
  if (duel.status === 'ACTIVE' && sideOf(duel, playerId) !== undefined) {
    throw notOpen('This duel has begun, so it cannot be withdrawn. Play it, or give it up.');
  }
  return forfeit(duel, playerId, timing);
}

export function decline(duel: Duel, playerId: string, timing: Timing): Step {
  if (duel.inviteeId !== playerId) throw refuse.notFound('You are not invited to this duel.', 'duelId');
  if (duel.status !== 'WAITING')
    throw notOpen(`This duel ${duel.status === 'OVER' ? 'is already over' : 'has begun'}.`);
  return addTurn(
    end({ ...duel, isDeclined: true }, 'WITHDRAWN'),
    [{ text: 'The invitation is declined.' }],
    timing,
  );
}

/** A duel that still waits lapses, and in one that runs the turn is passed. */
export function missDeadline(duel: Duel, timing: Timing): Step {
  if (duel.status === 'WAITING') return addTurn(end(duel, 'LAPSED'), [], timing);
  const idler = activeFighter(duel.field);
  const misses = (duel.sides[idler.side]?.misses ?? 0) + 1;
  const passed = {
    ...duel,
    field: ruleSets[rulesOf(duel)].pass(duel.field),
    sides: withMisses(duel, misses),
  };
  const next = misses === MISSES_TO_LOSE ? end(passed, 'TIMEOUT', otherSide(idler.side)) : passed;
  const lines = [{ text: `${idler.name} misses the turn.`, fighterId: idler.id }];
  return letBotAnswer(addTurn(next, lines, timing, { actorId: idler.id }), timing);
}

export function sideOf(duel: Duel, playerId: string): SideIndex | undefined {
  const side = duel.sides.findIndex((candidate) => candidate.playerId === playerId);
  return side === 0 || side === 1 ? side : undefined;
}

export function fighterId(duelId: string, side: number, place: number): string {
  return `${duelId}.${side}.${place}`;
}

export function fightersOf(duel: Duel, side: number): Fighter[] {
  return duel.field.fighters.filter((fighter) => fighter.side === side);
}

export function hasBegun(duel: Duel): boolean {
  return duel.sides.length === 2;
}

export function hasSandboxPlayer(duel: Duel): boolean {
  return duel.sides.some((side) => side.isSandbox);
}

/** Null until the end, and in an unrated duel. */
export function ratingChangeOf(duel: Duel, side: SideIndex): number | null {
  if (duel.status !== 'OVER' || duel.ratings === null) return null;
  const score = duel.winningSide === null ? 0.5 : duel.winningSide === 0 ? 1 : 0;
  const creatorGains = ratingChange(duel.ratings[0], duel.ratings[1], score);
  return side === 0 ? creatorGains : 0 - creatorGains;
}

function enlist(duelId: string, side: SideIndex, team: Entrant['team']): Fighter[] {
  return team.map((member, place) => ({
    ...newCharacter(fighterId(duelId, side, place), member.name, member.class),
    side,
  }));
}

function start(duel: Duel, side: Side, team: Entrant['team'], timing: Timing): Step {
  const fighters = [...duel.field.fighters, ...enlist(duel.id, 1, team)];
  const field = ruleSets[rulesOf(duel)].begin({ ...duel.field, fighters });
  const first = activeFighter(field);
  const lines = [
    { text: 'The duel begins!' },
    { text: `${first.name} goes first${first.isDazed ? ', and is dazed' : ''}.`, fighterId: first.id },
  ];
  return letBotAnswer(
    addTurn({ ...duel, status: 'ACTIVE', sides: [...duel.sides, side], field }, lines, timing),
    timing,
  );
}

function applyMove(duel: Duel, move: Move, timing: Timing): Step {
  const actor = activeFighter(duel.field);
  const { field, effects, amount } = ruleSets[rulesOf(duel)].makeMove(duel.field, move, seedOfTurn(duel));
  const played = { ...duel, field, sides: withMisses(duel, 0) };
  const next = living(field, field.toAct).length === 0 ? end(played, 'KNOCKOUT', actor.side) : played;
  const lines = effects.map(({ character, line }) => ({ text: line, fighterId: character.id }));
  return addTurn(next, lines, timing, {
    action: move.action,
    actorId: actor.id,
    targetId: move.targetId,
    amount,
  });
}

function letBotAnswer(step: Step, timing: Timing): Step {
  const { duel } = step;
  if (duel.status !== 'ACTIVE' || duel.sides[duel.field.toAct]?.playerId !== null) return step;
  const answer = applyMove(duel, ruleSets[rulesOf(duel)].botMove(duel.field, seedOfTurn(duel)), timing);
  return { duel: answer.duel, turns: [...step.turns, ...answer.turns] };
}

function seedOfTurn({ seed, turnCount }: Duel): string {
  return `${seed} ${turnCount}`;
}

function withMisses(duel: Duel, misses: number): Side[] {
  return duel.sides.map((side, index) => (index === duel.field.toAct ? { ...side, misses } : side));
}

function end(duel: Duel, endReason: DuelEnd, winningSide: SideIndex | null = null): Duel {
  return { ...duel, status: 'OVER', endReason, winningSide };
}

type Deed = Partial<Pick<DuelTurn, 'action' | 'actorId' | 'targetId' | 'amount'>>;

function addTurn(before: Duel, lines: readonly LogLine[], timing: Timing, deed: Deed = {}): Step {
  const number = before.turnCount + 1;
  const after = before.status === 'ACTIVE' && number === LAST_TURN ? end(before, 'DRAW') : before;
  const { endReason, winningSide, field } = after;
  const deadline = endReason ? null : timing.now + timing.turnMs;
  const told = endReason ? [...lines, { text: verdicts[endReason](sideName(after, winningSide)) }] : lines;
  const turn: DuelTurn = {
    battleId: after.id,
    number,
    at: timing.now,
    log: told.map(({ text }) => text),
    subjects: told.map((line) => field.fighters.findIndex(({ id }) => id === line.fighterId)),
    action: null,
    actorId: null,
    targetId: null,
    amount: null,
    ...deed,
    vitals: after.sides.map((_, side) =>
      fightersOf(after, side).map((each) => [each.health, each.mana, ...conditionsOf(each)] as const),
    ),
    fury: field.fury,
    activeFighterId: endReason ? null : activeFighter(field).id,
    deadline,
    winningSide,
    endReason,
  };
  return { duel: { ...after, turnCount: number, deadline }, turns: [turn] };
}

const verdicts: Record<DuelEnd, (winner: string) => string> = {
  KNOCKOUT: (winner) => `${winner} wins by knockout!`,
  FORFEIT: (winner) => `${winner} wins by forfeit!`,
  TIMEOUT: (winner) => `${winner} wins on time!`,
  DRAW: () => `After ${LAST_TURN} turns, the duel is a draw.`,
  LAPSED: () => 'Nobody joined in time.',
  WITHDRAWN: () => 'The duel is withdrawn.',
};

/** A log is public and kept, so it never holds a player's name. */
function sideName(duel: Duel, side: SideIndex | null): string {
  if (side === 0) return 'The host';
  return duel.sides[1]?.playerId === null ? 'The bot' : 'The guest';
}

function notOpen(message: string): Refusal {
  return duelNotOpen(message, 'duelId');
}
