import {
  type Collection,
  defineCollection,
  type ItemAddress,
  nextSerial,
  numberKey,
  ownedId,
  parseOwnedId,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { Character } from './rules.ts';

export const MAX_CHARACTERS = 50;

const KIND = 'character';
export const roster: Collection<Character> = defineCollection('characters');

/** An id of another shape gives serial 0, which no character has. */
const keyOf = (id: string): string => numberKey(parseOwnedId(KIND, id)?.number ?? 0);

/** For a command to prefetch. */
export function addressOf(id: string): ItemAddress {
  return { collection: roster, key: keyOf(id) };
}

/** Oldest first. */
export async function charactersOf(player: View): Promise<Character[]> {
  return (await player.range(roster, { limit: MAX_CHARACTERS })).map(([, character]) => character);
}

export async function findCharacter(player: View, id: string): Promise<Character | undefined> {
  const character = await player.get(roster, keyOf(id));
  // Another player's id can have the same serial.
  return character?.id === id ? character : undefined;
}

export async function ownCharacter(player: View, field: string, id: string): Promise<Character> {
  const character = await findCharacter(player, id);
  if (character) return character;
  throw refuse.notFound('You have no character with that id. `characters` lists yours.', field);
}

export async function newCharacterId(tx: Transaction): Promise<string> {
  if ((await tx.count(roster)) < MAX_CHARACTERS) return ownedId(KIND, tx.id, nextSerial(tx, KIND));
  throw refuse.limitReached(`You have ${MAX_CHARACTERS} characters. Delete one to make room.`);
}

export function saveCharacter(tx: Transaction, character: Character): void {
  tx.put(roster, keyOf(character.id), character);
}

export function removeCharacter(tx: Transaction, character: Character): void {
  tx.delete(roster, keyOf(character.id));
}
