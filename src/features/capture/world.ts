import { defineWorldEvent, defineWorldStat, type WorldEventKind, type WorldStat } from '../../kit/index.ts';

export const encounterCount: WorldStat = defineWorldStat('encounters', 'Wild Pokémon met.');
export const captureCount: WorldStat = defineWorldStat('captures', 'Wild Pokémon caught.');
export const encounterNews: WorldEventKind = defineWorldEvent('ENCOUNTER', 'A wild Pokémon appeared.');
export const captureNews: WorldEventKind = defineWorldEvent('CAPTURE', 'A wild Pokémon was caught.');
