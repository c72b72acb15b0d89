import { isDeepStrictEqual } from 'node:util';
import { type Findings, show } from '../findings.ts';
import { acknowledged, type History, type PlayerHistory } from '../history.ts';
import { BOARD_ROWS } from '../operations.ts';
import { POINTS } from '../player.ts';

/** A player's value on each board. Without one, they are not on it. */
const values: Record<string, (player: PlayerHistory) => number | false> = {
  POINTS_EARNED: ({ commands }) =>
    POINTS * (acknowledged(commands, 'recordEvent').length - acknowledged(commands, 'undoRecord').length),
  SPECIES_CAUGHT: ({ events }) =>
    new Set(events.filter(({ type }) => type === 'PokemonCaught').map((event) => event.speciesNumber)).size,
  DUEL_RATING: ({ events, state }) =>
    events.some(({ type, ratingChange }) => type === 'DuelEnded' && ratingChange !== null) &&
    state.duelRating,
};

/** Each board, and each player's rank on it, is what the players who are left have done. */
export function checkBoards(found: Findings, { players, boards }: History) {
  const living = players.filter(({ isDeleted }) => !isDeleted);
  for (const [metric, standingOf] of Object.entries(values)) {
    const standings = living
      .map((player) => ({ player: { id: player.id }, value: Number(standingOf(player)) }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value || (a.player.id < b.player.id ? -1 : 1));
    const rows = standings.map((row) => ({
      rank: standings.findIndex(({ value }) => value === row.value) + 1,
      ...row,
    }));
    const shown = boards[metric];
    const places = Math.max(shown.length, Math.min(rows.length, BOARD_ROWS));
    const wrong = Array.from({ length: places }).findIndex((_, i) => !isDeepStrictEqual(shown[i], rows[i]));
    if (wrong >= 0)
      found.board.push(`${metric} has ${show(shown[wrong])} in row ${wrong + 1}, not ${show(rows[wrong])}.`);
    for (const { id, name, ranks } of living) {
      const rank = rows.find(({ player }) => player.id === id)?.rank ?? null;
      if (ranks[metric] !== rank)
        found.board.push(`${name} ranks ${ranks[metric]} in ${metric}, not ${rank}.`);
    }
  }
}
