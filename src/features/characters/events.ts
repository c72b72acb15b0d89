import type { EventKind } from '../players/events.ts';
import type { CharacterClass } from './classes.ts';

export interface Vitals {
  characterId: string;
  health: number;
  mana: number | null;
}

export const CharacterCreated: EventKind<Vitals & { characterName: string; characterClass: CharacterClass }> =
  { name: 'CharacterCreated' };
export const CharacterAttacked: EventKind<Vitals> = { name: 'CharacterAttacked' };
export const CharacterDamaged: EventKind<Vitals> = { name: 'CharacterDamaged' };
export const SpellCast: EventKind<Vitals> = { name: 'SpellCast' };
export const CharacterHealed: EventKind<Vitals> = { name: 'CharacterHealed' };
export const CharacterRested: EventKind<Vitals> = { name: 'CharacterRested' };
export const CharacterDeleted: EventKind<{ characterId: string }> = { name: 'CharacterDeleted' };
