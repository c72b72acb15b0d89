import type { ExecutionResult } from 'graphql';
import type { Notes } from '../../core/operation-notes.ts';
import type { Price } from '../limits/cost.ts';
import { MIB } from '../limits/limits.ts';
import { Room } from '../limits/room.ts';
import { LargeResults } from './large-results.ts';
import type { Origin } from './origin.ts';

/** From this cost on, an operation is taken to move many bytes. */
const HEAVY_COST = 25_000;
/** From this size on, a result takes room and leaves in pieces. */
const LARGE_BYTES = 256 * 1024;
/** The longest text that a field is taken to give, unless its cost says otherwise: a goal's description. */
const VALUE_BYTES = 1000;

/** Whether its result must be measured, however little it costs. */
export function mayBeLarge({ values }: Price): boolean {
  return values * VALUE_BYTES >= LARGE_BYTES;
}

/** Runs the queries and mutations that ask more than a plain one, and bounds the memory that their results take. */
export class CostlyOperations {
  /** The size of a file is not known until it has been made. */
  readonly #making = new Room('exports', { caller: 1, address: 2, node: 2 });
  /** Each takes its share of every turn of the event loop, so several at once would slow everybody's every step. */
  readonly #running = new Room('costly queries', { caller: 1, address: 4, node: Number.POSITIVE_INFINITY });
  readonly #sending = new Room('large results', { caller: 64 * MIB, address: 80 * MIB, node: 96 * MIB });

  async run<Result extends ExecutionResult | AsyncIterable<unknown>>(
    price: Price,
    isMutation: boolean,
    origin: Origin,
    notes: Notes,
    execute: () => Result | Promise<Result>,
  ): Promise<Result> {
    const { caller, bill } = origin;
    const isHeavy = price.makesFile || price.cost >= HEAVY_COST;
    // A move in a duel must not wait for what others have left unread.
    const mayAddMuch = isHeavy || (mayBeLarge(price) && this.#sending.isHeldBy(caller));
    // Once a mutation has acted, its result can no longer be refused.
    const needsRoom = isMutation && mayAddMuch && !origin.large?.holdsRoom;
    // First, so that it keeps nobody from making a file while it waits.
    if (needsRoom) (await this.#sending.wait(caller, 1))();
    const room = price.makesFile ? this.#making : isHeavy && !isMutation ? this.#running : undefined;
    const release = room && (await room.wait(caller, 1));
    try {
      if (isHeavy) await bill?.pay('bytes', 0);
      if (release && needsRoom) this.#checkRoom(origin, 1);
      const result = await execute();
      // The result is its player's to pay for, even if this node has only now come to know them.
      if (notes.playerId) bill?.tokenAccepted();
      if (!(Symbol.asyncIterator in result)) await this.#makeRoom(result, isMutation, origin);
      return result;
    } finally {
      release?.();
    }
  }

  async #makeRoom({ data }: ExecutionResult, isMutation: boolean, origin: Origin): Promise<void> {
    const { caller, bill } = origin;
    origin.large ??= new LargeResults();
    const { sent, held } = origin.large.measure(data);
    const canBeRefused = sent >= LARGE_BYTES && !isMutation;
    if (canBeRefused) await bill?.pay('bytes', sent);
    else bill?.owe('bytes', sent);
    if (canBeRefused) this.#checkRoom(origin, held);
    if (sent >= LARGE_BYTES) origin.large.hold(this.#sending.take(caller, held));
  }

  /** The results of a batch leave together, so the later ones cannot be held to the room that the first has taken. */
  #checkRoom({ caller, large }: Origin, bytes: number): void {
    if (!large?.holdsRoom && !this.#sending.fits(caller, bytes)) throw this.#sending.refusal();
  }
}
