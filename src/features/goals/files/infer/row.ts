import type { GoalKind } from '../../rules.ts';
import type { Cell } from './cells.ts';

/** One goal as a file gives it: a line, a block of lines or a JSON object. */
export interface Row {
  line: number | null;
  /** Undefined where the file names none. */
  kind?: GoalKind;
  cells: Cell[];
}

export type Warn = (line: number | null, message: string) => void;
