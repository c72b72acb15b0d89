// The words that both rule sets use for what a move would do.
import { classes } from '../characters/index.ts';
import type { Fighter } from './field.ts';

export function describeBlow(target: Fighter, damage: number): string {
  return `Deals ${damage}${damage >= target.health ? ', a knockout' : ''}`;
}

export function describeHealing(patient: Fighter, amount: number): string {
  return `Heals ${Math.min(amount, classes[patient.class].maxHealth - patient.health)}`;
}
