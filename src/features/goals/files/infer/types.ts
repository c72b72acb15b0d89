import type { GoalKind } from '../../rules.ts';
import type { Cell } from './cells.ts';

/** One goal as a file gives it: a line, a block of lines or a JSON object. */
export interface Row {
  line: number | null;
  /** Undefined where the file names none. */
  kind?: GoalKind;
  cells: Cell[];
}

export type NumberRole = 'points' | 'bonus' | 'target' | 'done';

/** A row whose text is settled, and whose numbers may still lack their meaning. */
export interface Layout {
  line: number | null;
  kind: GoalKind | undefined;
  /** The kind as the file has it, where it is none of ours. */
  foreignKind?: string;
  name: string;
  description: string;
  labelled: Partial<Record<NumberRole, number>>;
  numbers: number[];
  complete?: boolean;
  /** What was guessed or left out, to be said if the goal is imported. */
  notes: string[];
  ignored: string[];
}

export type Warn = (line: number | null, message: string) => void;
