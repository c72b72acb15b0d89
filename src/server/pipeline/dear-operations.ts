import type { ExecutionResult } from 'graphql';
import type { Notes } from '../../core/notes.ts';
import type { Price } from '../limits/cost.ts';
import { Room } from '../limits/room.ts';
import { LargeResults } from './large-results.ts';
import type { Origin } from './origin.ts';

const MIB = 1024 * 1024;
/** From this cost on, an operation is taken to move many bytes. */
const HEAVY_COST = 25_000;
/** From this size on, a result takes room and leaves in pieces. */
const LARGE_BYTES = 256 * 1024;

/** Runs the queries and mutations that cost more than a plain one, and bounds the memory that their results take. */
export class DearOperations {
  /** The size of a file is not known until it has been made. */
  readonly #making = new Room('exports', { caller: 1, address: 2, node: 2 });
  readonly #sending = new Room('large results', { caller: 64 * MIB, address: 80 * MIB, node: 96 * MIB });

  async run<Result extends ExecutionResult | AsyncIterable<unknown>>(
    { cost, makesFile }: Price,
    isMutation: boolean,
    origin: Origin,
    notes: Notes,
    execute: () => Result | Promise<Result>,
  ): Promise<Result> {
    const { caller, bill } = origin;
    const release = makesFile ? await this.#making.wait(caller, 1) : undefined;
    try {
      if (makesFile || cost >= HEAVY_COST) {
        await bill?.pay('bytes', 0);
        // Once a mutation has acted, its result can no longer be refused.
        if (isMutation && !origin.large?.holdsRoom) (await this.#sending.wait(caller, 1))();
      }
      const result = await execute();
      // The result is its player's to pay for, even if this node has only now come to know them.
      if (notes.playerId) bill?.tokenAccepted();
      if (!(Symbol.asyncIterator in result)) this.#makeRoom(result, isMutation, origin);
      return result;
    } finally {
      release?.();
    }
  }

  #makeRoom({ data }: ExecutionResult, isMutation: boolean, origin: Origin): void {
    const { caller, bill } = origin;
    origin.large ??= new LargeResults();
    const { sent, held } = origin.large.measure(data);
    bill?.spend('bytes', sent);
    if (sent < LARGE_BYTES) return;
    // The results of a batch leave together, so the later ones cannot be held to the room that the first has taken.
    if (!isMutation && !origin.large.holdsRoom && !this.#sending.fits(caller, held)) {
      throw this.#sending.refusal();
    }
    origin.large.hold(this.#sending.take(caller, held));
  }
}
