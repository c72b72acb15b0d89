/** Called as each aggregate is done. `total` is known only once the file has been checked. */
export type Progress = (
  step: 'Saving' | 'Checking' | 'Restoring',
  aggregates: number,
  total?: number,
) => void;

export interface Outcome {
  aggregates: number;
  /** The store's description. */
  store: string;
  /** What a backup could not guarantee. */
  warning?: string;
}
