import { type Findings, groupBy } from '../findings.ts';
import { acknowledged, type History, successOf } from '../history.ts';

/** What the world must have heard, by the players' answers and the duels' replays. */
export function newsOf({ players, duels }: Pick<History, 'players' | 'duels'>): string[] {
  const results = (name) => players.flatMap(({ commands }) => acknowledged(commands, name).map(successOf));
  const caught = players.flatMap(({ events }) => events.filter(({ type }) => type === 'PokemonCaught'));
  return [
    ...results('move').flatMap(({ battle }) => (battle ? `ENCOUNTER ${battle.id}` : [])),
    ...caught.map(({ battleId }) => `CAPTURE ${battleId}`),
    ...duels
      .filter(({ state }) => state.sides.length > 1)
      .flatMap(({ id }) => [`DUEL_STARTED ${id}`, `DUEL_ENDED ${id}`]),
  ];
}

export function checkNews(found: Findings, history: History) {
  const { events, error } = history.news;
  const heard = groupBy(events, ({ kind, battleId }) => `${kind} ${battleId}`);
  const due = new Set(newsOf(history));
  for (const item of new Set([...due, ...heard.keys()])) {
    const times = heard.get(item)?.length ?? 0;
    if (times !== Number(due.has(item as string))) found.news.push(`The world heard ${item} ${times} times.`);
  }
  if (error) found.news.push(`The world's feed ended: ${error}`);
}
