import { type Findings, show } from '../findings.ts';
import {
  type Command,
  type DuelHistory,
  type History,
  type Json,
  type PlayerHistory,
  successOf,
} from '../history.ts';

const MOST_DUELS = 10;
/** How long a refused join may go on holding a place among them. */
const RESERVED_MS = 60_000;

interface Case {
  command: Command;
  player: PlayerHistory;
  /** The turns of the command's duel that had been played when it was answered. */
  turns: Json[];
  guestId: string | undefined;
}

const isOver = ({ turns }: Case) => turns.at(-1)?.isFinal === true;

function hasTooMany({ command, player }: Case) {
  const ended = player.events.filter(
    ({ type, at }) => type === 'DuelEnded' && Date.parse(at) < command.sentAt - RESERVED_MS,
  );
  const entered = player.commands.filter(
    (other) =>
      other !== command &&
      other.sentAt <= command.answeredAt &&
      (other.name === 'createDuel' || other.name === 'joinDuel') &&
      (successOf(other) || (other.name === 'joinDuel' && other.answeredAt > command.sentAt - RESERVED_MS)),
  );
  return entered.length - ended.length >= MOST_DUELS;
}

/** A duel moves on without its players, so these commands may come too late. Each code needs its ground. */
const grounds: Record<string, Record<string, (given: Case) => boolean>> = {
  createDuel: { LIMIT_REACHED: hasTooMany },
  joinDuel: {
    LIMIT_REACHED: hasTooMany,
    DUEL_NOT_OPEN: ({ turns, guestId, player }) => turns.length > 0 && guestId !== player.id,
  },
  playDuelTurn: {
    DUEL_NOT_OPEN: isOver,
    STALE_TURN: ({ turns, command }) => turns.length >= command.variables.turn,
  },
  forfeitDuel: { DUEL_NOT_OPEN: isOver },
};

/** Players send only what the answers so far allow, so any refusal but those above has no ground. */
export function checkRefusals(
  found: Findings,
  player: PlayerHistory,
  duels: Map<string, DuelHistory>,
  failovers: History['failovers'],
) {
  for (const command of player.commands) {
    const { name, key, variables, answers, sentAt, answeredAt } = command;
    for (const { code } of answers.filter((answer) => answer.code)) {
      const { turns = [], sides = [] } = duels.get(variables.duelId)?.state ?? {};
      const played = turns.filter(({ at }) => Date.parse(at) <= answeredAt);
      const ground = grounds[name]?.[code];
      // The command may answer a turn that its player read and the failover lost.
      const metFailover = failovers.some(([from, to]) => sentAt <= to && answeredAt >= from);
      if (
        ground &&
        (metFailover || ground({ command, player, turns: played, guestId: sides[1]?.player?.id }))
      )
        continue;
      found.refusal.push(`${player.name}, ${key} ${show(variables)}: ${code}.`);
    }
  }
}
