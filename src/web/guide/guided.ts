import type { Signal } from '@preact/signals';
import { savedSignal } from '../state/saved.ts';

/** The id of the new player whom this browser is leading round the game. */
export const guided: Signal<string | null> = savedSignal('tallgrass.guided');

/** Stands in `guided` from a sign-in until it is known whether that made a new player. */
export const WHOEVER_IS_NEW = '?';
