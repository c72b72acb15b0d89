/** How much each address, or caller, holds of something. One that holds nothing takes no room. */
export class Tally {
  readonly #byAddress = new Map<string, number>();

  of(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  add(address: string, amount: number): void {
    const held = this.of(address) + amount;
    if (held > 0) this.#byAddress.set(address, held);
    else this.#byAddress.delete(address);
  }

  /** Adds `amount` until the returned function is called. */
  hold(address: string, amount: number): () => void {
    this.add(address, amount);
    return () => this.add(address, -amount);
  }
}
