import { type Findings, groupBy, show } from '../findings.ts';
import { type Command, type DuelHistory, type Json, type PlayerHistory, successOf } from '../history.ts';
import { mutations } from '../operations.ts';

/** The events that an answer promises beside its command's own. */
function promisedBy(command: Command): string[] {
  const { battle, turn } = successOf(command) ?? {};
  if (command.name === 'move' && battle) return ['PokemonEncountered'];
  return turn?.outcome === 'CAPTURED' ? ['PokemonCaught'] : [];
}

function follows(command: Command | undefined, { type }: Json) {
  // One that was given up has no answer, and may have acted.
  if (!command || (command.answers.length > 0 && !successOf(command))) return false;
  const { event } = { event: undefined, ...mutations[command.name] };
  return (
    type === event ||
    promisedBy(command).includes(type) ||
    (type === 'PartyHealed' && command.name === 'move')
  );
}

function isOfDuel(id: string, duel: Json, { type, turnNumber }: Json) {
  const side = duel?.sides.findIndex(({ player }) => player?.id === id) ?? -1;
  if (side < 0) return false;
  if (type === 'DuelCreated') return side === 0;
  if (type === 'DuelStarted') return duel.sides.length === 2;
  if (type === 'DuelEnded') return true;
  return (
    type === 'DuelTurnStarted' &&
    duel.turns[turnNumber - 2]?.activeFighterId === duel.sides[side].fighters[0].id
  );
}

/** Every event follows from a command or a duel of that player, once, and every promised event is there. */
export function checkCauses(found: Findings, player: PlayerHistory, duels: Map<string, DuelHistory>) {
  const { id, name, commands, events, state } = player;
  const byKey = new Map(commands.map((command) => [command.key, command]));
  const hasCause = (event: Json) => {
    if (event.type === 'PlayerRegistered') return event.username === state.username;
    if (!event.duelId) return follows(byKey.get(event.key), event);
    return (
      (event.key === null || byKey.has(event.key)) && isOfDuel(id, duels.get(event.duelId)?.state, event)
    );
  };
  for (const event of events) if (!hasCause(event)) found.cause.push(`${name}: ${show(event)}`);

  const told = groupBy(events, ({ type, key, duelId, turnNumber }) =>
    duelId ? `${type} ${duelId} ${turnNumber ?? ''}` : `${type} ${key}`,
  );
  for (const [what, copies] of told) {
    if (copies.length > 1)
      found.doubled.push(`${name}: ${what} is events ${copies.map(({ number }) => number)}.`);
  }
  const promised = commands.flatMap((command) => promisedBy(command).map((type) => `${type} ${command.key}`));
  if (state.username) promised.push('PlayerRegistered null');
  for (const { type, duelId } of events) {
    if (type === 'DuelEnded' && duels.get(duelId)?.state.sides.length === 2)
      promised.push(`DuelStarted ${duelId} `);
  }
  for (const what of promised) if (!told.has(what)) found.untrue.push(`${name}: the feed lacks ${what}.`);
}
