import { defineEvent, type EventKind } from '../../kit/index.ts';
import type { CharacterClass } from './classes.ts';

export interface Vitals {
  characterId: string;
  health: number;
  mana: number | null;
}

export const CharacterCreated: EventKind<Vitals & { characterName: string; characterClass: CharacterClass }> =
  defineEvent('CharacterCreated');
export const CharacterAttacked: EventKind<Vitals> = defineEvent('CharacterAttacked');
export const CharacterDamaged: EventKind<Vitals> = defineEvent('CharacterDamaged');
export const SpellCast: EventKind<Vitals> = defineEvent('SpellCast');
export const CharacterHealed: EventKind<Vitals> = defineEvent('CharacterHealed');
export const CharacterRested: EventKind<Vitals> = defineEvent('CharacterRested');
export const CharacterDeleted: EventKind<{ characterId: string }> = defineEvent('CharacterDeleted');
