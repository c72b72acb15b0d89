import { useEffect, useRef, useState } from 'preact/hooks';
import type { WorldEventsSubscription } from '../../client/index.ts';
import { client } from '../state/api.ts';

export type News = WorldEventsSubscription['worldEvents'];

const ASK_EVERY_MS = 60_000;

/** The present name of each item's player, by the item's id, in one request. */
async function namesIn(news: News[]): Promise<Map<string, string>> {
  const items = news.flatMap(({ id, player }) => (player ? { id, playerId: player.id } : []));
  if (items.length === 0) return new Map();
  const declared = items.map((_, index) => `$p${index}: ID!`).join(' ');
  const fields = items.map((_, index) => `p${index}: player(id: $p${index}) { name }`).join(' ');
  const found = await client.request<Record<string, { name: string } | null>>(
    `query Names(${declared}) { ${fields} }`,
    Object.fromEntries(items.map(({ playerId }, index) => [`p${index}`, playerId])),
  );
  return new Map(items.map(({ id }, index) => [id, found[`p${index}`]?.name ?? 'Deleted player']));
}

/**
 * News keeps the name that it came with, and nothing announces a deletion. So the names are read again when the count
 * of `players` falls, and now and then, since a newcomer can hide that fall.
 */
export function useNames(news: News[], players: number | undefined): Map<string, string> {
  const [names, setNames] = useState(new Map<string, string>());
  const latest = useRef({ news, players, asked: 0 }).current;
  latest.news = news;

  function ask(): void {
    const number = ++latest.asked;
    namesIn(latest.news).then(
      (found) => number === latest.asked && setNames(found),
      // The timer asks again.
      () => {},
    );
  }

  useEffect(() => {
    if (players === undefined) return;
    if (players < (latest.players ?? 0)) ask();
    latest.players = players;
  }, [players]);
  useEffect(() => {
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return names;
}
