export type CharacterClass = 'WARRIOR' | 'MAGE' | 'ARCHER';

export interface ClassTraits {
  readonly title: string;
  readonly maxHealth: number;
  readonly attackPower: number;
  readonly defense: number;
  /** Null for a class that casts no spells. */
  readonly maxMana: number | null;
  readonly canHeal: boolean;
  /** Follows the character's name. */
  readonly attackLine: string;
}

export const classes: Readonly<Record<CharacterClass, ClassTraits>> = {
  WARRIOR: {
    title: 'Warrior',
    maxHealth: 150,
    attackPower: 20,
    defense: 15,
    maxMana: null,
    canHeal: false,
    attackLine: 'swings a mighty sword!',
  },
  MAGE: {
    title: 'Mage',
    maxHealth: 80,
    attackPower: 35,
    defense: 5,
    maxMana: 100,
    canHeal: true,
    attackLine: 'hurls a fireball!',
  },
  ARCHER: {
    title: 'Archer',
    maxHealth: 100,
    attackPower: 25,
    defense: 10,
    maxMana: null,
    canHeal: false,
    attackLine: 'fires a precise arrow!',
  },
};
