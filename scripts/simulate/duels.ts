import { type CharacterClass, newCharacter } from '../../src/features/characters/index.ts';
import { type Field, living, type Move, otherSide, type SideIndex } from '../../src/features/duels/field.ts';
import { botMove } from '../../src/features/duels/tactical/bot.ts';
import { makeMove } from '../../src/features/duels/tactical/combat.ts';
import { begin } from '../../src/features/duels/tactical/moves.ts';

type LineUp = CharacterClass[];
type Strategy = (field: Field, seed: string) => Move;

const LAST_TURN = 200;
const kinds: CharacterClass[] = ['WARRIOR', 'MAGE', 'ARCHER'];
const lineUps: LineUp[] = kinds.flatMap((a) => kinds.flatMap((b) => kinds.map((c) => [a, b, c])));

const attackTheWeakest: Strategy = (field) => {
  const [weakest] = living(field, otherSide(field.toAct)).sort((a, b) => a.health - b.health);
  return { action: 'ATTACK', targetId: weakest?.id ?? '' };
};

/** Side 0 begins. Turns are counted as in a duel, where turn 1 is the start. */
function playOut(teams: LineUp[], strategies: [Strategy, Strategy], seed: number) {
  const fighters = teams.flatMap((team, side) =>
    team.map((kind, place) => ({ ...newCharacter(`${side}.${place}`, kind, kind), side: side as SideIndex })),
  );
  let field = begin({ fighters, toAct: 0, cursors: [0, 0] });
  for (let turns = 2; turns <= LAST_TURN; turns++) {
    const luck = `${seed} ${turns}`;
    field = makeMove(field, strategies[field.toAct](field, luck), luck).field;
    if (living(field, field.toAct).length === 0) return { winner: otherSide(field.toAct), turns };
  }
  return { winner: null, turns: LAST_TURN };
}

const share = <T>(all: T[], holds: (each: T) => boolean): number =>
  (100 * all.filter(holds).length) / all.length;
const rank = (values: number[], at: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(at * (values.length - 1))] ?? 0;

/** Every ordered pair of line-ups plays once for each seed. Shares are in percent. */
export function simulateDuels(seeds: number) {
  const [answerMs, actions]: [number[], string[]] = [[], []];
  const bot: Strategy = (field, seed) => {
    const start = performance.now();
    const move = botMove(field, seed);
    answerMs.push(performance.now() - start);
    actions.push(move.action);
    return move;
  };
  let seed = 0;
  const seeded = lineUps.flatMap((lineUp) => Array.from({ length: seeds }, () => lineUp));
  const duels = seeded.flatMap((first) =>
    lineUps.map((second) => ({ teams: [first, second], ...playOut([first, second], [bot, bot], seed++) })),
  );
  const mirrors = seeded.flatMap((team) => [
    playOut([team, team], [botMove, attackTheWeakest], seed++).winner === 0,
    playOut([team, team], [attackTheWeakest, botMove], seed++).winner === 1,
  ]);
  const seats = duels.flatMap(({ teams, winner }) =>
    teams.map((team, side) => ({ team, won: winner === side })),
  );
  const turns = duels.map((duel) => duel.turns);
  return {
    duels: duels.length,
    firstWins: share(duels, ({ winner }) => winner === 0),
    draws: share(duels, ({ winner }) => winner === null),
    medianTurns: rank(turns, 0.5),
    mostTurns: rank(turns, 1),
    /** The best first. */
    lineUps: lineUps
      .map((team) => ({
        name: team.join(' '),
        wins: share(
          seats.filter((seat) => seat.team === team),
          ({ won }) => won,
        ),
      }))
      .sort((a, b) => b.wins - a.wins),
    botWins: share(mirrors, Boolean),
    actions: Object.fromEntries(
      [...new Set(actions)].sort().map((action) => [action, share(actions, (each) => each === action)]),
    ),
    medianAnswerMs: rank(answerMs, 0.5),
    p99AnswerMs: rank(answerMs, 0.99),
  };
}
