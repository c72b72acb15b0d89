/** Results wait here until they are read. An error is thrown after those that came before it. */
export class ResultQueue<Result> {
  readonly #readers: (() => void)[] = [];
  #results: Result[] = [];
  #isOver = false;
  #error: unknown;

  push(result: Result): void {
    this.#results.push(result);
    this.#wake();
  }

  end(error?: unknown): void {
    this.#isOver = true;
    this.#error = error;
    this.#wake();
  }

  dropUnread(): void {
    this.#results = [];
  }

  async next(): Promise<IteratorResult<Result, undefined>> {
    while (this.#results.length === 0 && !this.#isOver) {
      await new Promise<void>((resolve) => this.#readers.push(resolve));
    }
    if (this.#results.length > 0) return { done: false, value: this.#results.shift() as Result };
    const error = this.#error;
    this.#error = undefined;
    if (error) throw error;
    return { done: true, value: undefined };
  }

  #wake(): void {
    for (const wake of this.#readers.splice(0)) wake();
  }
}
