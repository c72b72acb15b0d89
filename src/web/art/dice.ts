export interface Dice {
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed always draws the same picture. */
export function diceFor(seed: number): Dice {
  let count = 0;
  function roll(): number {
    const wave = Math.sin(seed * 127.1 + ++count * 311.7) * 43758.5453;
    return wave - Math.floor(wave);
  }
  return {
    between: (low, high) => low + roll() * (high - low),
    pick: <Item>(items: readonly Item[]) => items[Math.floor(roll() * items.length)] as Item,
  };
}
