// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.
import type { Session } from './session.ts';

export type FindIds = (variables: string[]) => Promise<{ found: Record<string, unknown>; advice: string[] }>;

interface Entity {
  id: string;
}

interface Belongings extends Entity {
  sequence: number;
  battle?: Entity | null;
  characters?: Entity[];
  duels?: (Entity & { sides: { player: Entity | null; fighters: (Entity & { health: number })[] }[] })[];
  goals?: { nodes: Entity[] };
  guilds?: (Entity & { raid?: Entity | null })[];
}

/** Finds values for the examples' id variables among the player's own things. */
export function createIdFinder(session: Session): FindIds {
  // The server keeps 1,000, and more may come during the search.
  const EVENTS_SEARCHED = 950;
  const fieldsByFeature = {
    capture: 'battle { id }',
    characters: 'characters { id }',
    duels: 'duels { id sides { player { id } fighters { id health } } }',
    goals: 'goals(completed: false, first: 1) { nodes { id } }',
    guilds: 'guilds { id }',
    raids: 'guilds { raid { id } }',
  };
  const NO_CHARACTER = 'Run CreateCharacter on the Characters tab first.';
  const NO_DUEL = 'Run DuelTheBot on the Duels tab first.';
  const sources: Record<string, [find: (me: Belongings) => unknown, advice: string]> = {
    characterId: [(me) => me.characters?.at(-1)?.id, NO_CHARACTER],
    characterIds: [
      (me) => me.characters?.at(-1) && me.characters?.slice(-1).map(({ id }) => id),
      NO_CHARACTER,
    ],
    duelId: [(me) => me.duels?.at(-1)?.id, NO_DUEL],
    targetId: [
      (me) => {
        const enemy = me.duels?.at(-1)?.sides.find(({ player }) => player?.id !== me.id);
        return enemy?.fighters.find(({ health }) => health > 0)?.id;
      },
      NO_DUEL,
    ],
    goalId: [(me) => me.goals?.nodes[0]?.id, 'Run CreateGoal on the Goals tab first.'],
    guildId: [(me) => me.guilds?.at(-1)?.id, 'Run CreateGuild on the Guilds tab first.'],
    raidId: [(me) => me.guilds?.at(-1)?.raid?.id, 'Run StartRaid on the Guilds tab first.'],
    battleId: [
      (me) => me.battle?.id ?? me.duels?.at(-1)?.id ?? lastBattleId(me),
      'Start a battle on the Catch tab or the Duels tab first.',
    ],
  };

  /** No field lists a player's past wild battles, but their events do. */
  async function lastBattleId({ sequence, battle, duels }: Belongings): Promise<string | undefined> {
    const starts = [
      battle !== undefined && '... on PokemonEncountered { id: battleId }',
      duels && '... on DuelStarted { id: duelId }',
    ].filter(Boolean);
    if (sequence === 0) return undefined;
    const after = Math.max(0, sequence - EVENTS_SEARCHED);
    const query = `subscription { playerEvents(after: ${after}) { sequence ${starts.join(' ')} } }`;
    const stop = new AbortController();
    const init = { headers: { accept: 'text/event-stream' }, signal: stop.signal };
    let id: string | undefined;
    for await (const { data } of session.send({ query }, init)) {
      const event = data?.playerEvents as { sequence: number; id?: string } | undefined;
      id = event?.id ?? id;
      if (!event || event.sequence >= sequence) break;
    }
    stop.abort();
    return id;
  }

  return async (variables) => {
    const wanted = Object.entries(sources).filter(([name]) => variables.includes(name));
    if (wanted.length === 0) return { found: {}, advice: [] };
    const server = await session.ask<{ serverInfo: { features: string[] } }>('{ serverInfo { features } }');
    const fields = Object.entries(fieldsByFeature).flatMap(([feature, field]) =>
      server?.serverInfo.features.includes(feature) ? field : [],
    );
    const data = await session.ask<{ me: Belongings }>(`{ me { id sequence ${fields.join(' ')} } }`);
    const found: Record<string, unknown> = {};
    const advice = new Set<string>();
    for (const [name, [find, otherwise]] of wanted) {
      const value = data && (await find(data.me));
      if (value) found[name] = value;
      else advice.add(otherwise);
    }
    return { found, advice: [...advice] };
  };
}
