import { setImmediate as nextTurn } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Clock, SECOND } from '../kernel/clock.ts';
import { numberKey, randomId } from '../kernel/ids.ts';
import type { Commit, CommitResult, Snapshot, Store, Write } from '../store/store.ts';
import { Conflict, ignoreConflict } from './conflict.ts';
import { Receipt } from './receipts.ts';
import type { Plan } from './slices.ts';
import { type Collection, defineCollection, definePart, type Part } from './storage.ts';

/** What an aggregate stores while one command has it to itself. */
export interface HoldState {
  id: string;
  /** After this anyone may take over. Each step puts it off. */
  until: number;
  /** Once a large commit has taken effect: the slices from `next` on are yet to be applied. */
  applying?: { families: string[]; next: number; count: number };
}

export const holdPart: Part<HoldState> = definePart('tallgrass.hold');

/** A large commit's slices, deflated, by their number. */
export const stagedSlices: Collection<string> = defineCollection('tallgrass.slices');

/** The task that ends a hold whose node has died. */
export const HOLD_TASK = 'tallgrass.hold';

const STEP_MS = 5 * SECOND;
const STAGED_AT_ONCE = 128 * 1024;

const RELEASE: readonly Write[] = [
  { op: 'part', name: holdPart.name, value: null },
  { op: 'cancel', name: HOLD_TASK },
];
const DISCARD: Write = { op: 'clear', collection: stagedSlices.name };

export function holdIn({ parts }: Snapshot): HoldState | undefined {
  const json = parts.get(holdPart.name);
  return json === undefined ? undefined : JSON.parse(json);
}

const pack = (writes: Write[]): string =>
  deflateRawSync(JSON.stringify(writes), { level: 1 }).toString('base64');
const unpack = (text: string): Write[] => JSON.parse(inflateRawSync(Buffer.from(text, 'base64')).toString());

/**
 * One command's exclusive use of an aggregate, as a chain of small commits. It only asks other commands to wait.
 * Each step checks the version like any commit, and throws Conflict if another has taken over.
 */
export class Hold {
  readonly id: string = randomId(12);
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #aggregate: string;
  #version: string | null = null;
  #isStored = false;

  constructor({ store, clock }: { store: Store; clock: Clock }, aggregate: string) {
    this.#store = store;
    this.#clock = clock;
    this.#aggregate = aggregate;
  }

  /** The next step follows this reading. */
  from(snapshot: Snapshot): this {
    this.#version = snapshot.version;
    const stored = holdIn(snapshot);
    this.#isStored = stored?.id === this.id && !stored.applying;
    return this;
  }

  /** Whether it has been taken, and has neither ended nor come to apply a commit. */
  get isStored(): boolean {
    return this.#isStored;
  }

  /** For a command that needs time to decide. */
  async take(forMs: number): Promise<void> {
    await this.#step(this.#keep({}, forMs));
    this.#isStored = true;
  }

  /** Commits the command's own writes, if there are few, and ends the hold with them. */
  async commit(commit: Commit): Promise<CommitResult> {
    const result = await this.#store.commit({ ...commit, writes: [...commit.writes, ...RELEASE] });
    if (result.status === 'committed') this.#isStored = false;
    return result;
  }

  /**
   * Stages the slices where nobody looks, and makes `commit`, the plan's head. From then on the commit has happened: whoever would
   * read a family that it changes waits until the slices have been applied, and any node can apply them.
   */
  async commitInSlices(commit: Commit, { families, slices }: Plan): Promise<CommitResult> {
    await this.take(STEP_MS);
    let staged: Write[] = [];
    let bytes = 0;
    let count = 0;
    for (const slice of slices) {
      const value = pack(slice);
      staged.push({ op: 'put', collection: stagedSlices.name, key: numberKey(count++), value });
      bytes += value.length;
      if (bytes < STAGED_AT_ONCE) await nextTurn();
      else {
        await this.#step([...staged, ...this.#keep({})], commit.evenIfFull === true);
        [staged, bytes] = [[], 0];
      }
    }
    const applying = { families, next: 0, count };
    const writes = [...commit.writes, ...staged, ...this.#keep({ applying })];
    // If the answer is lost the commit may have happened, and then its slices must stay.
    this.#isStored = false;
    const result = await this.#store.commit({ ...commit, expected: this.#version, writes });
    // A repeat of this very commit, or of another node's. Either way the hold runs out, and is finished then.
    if (result.status !== 'committed') return result;
    this.#version = commit.version;
    await this.finish(applying).catch(ignoreConflict);
    return result;
  }

  /** Ends the hold: it applies the slices of a commit that has happened, and drops any others. */
  async finish(applying?: HoldState['applying']): Promise<void> {
    for (let next = applying?.next ?? 0; applying && next < applying.count; next++) {
      const address = { collection: stagedSlices.name, key: numberKey(next) };
      const read = await this.#store.read(this.#aggregate, {
        parts: [],
        selects: [{ op: 'get', ...address }],
      });
      if (read.version !== this.#version) throw new Conflict();
      // The store's `shrink` takes the slices too, of an aggregate that is about to be erased.
      const [slice] = read.selected;
      if (typeof slice !== 'string') break;
      const progress = this.#keep({ applying: { ...applying, next: next + 1 } });
      await this.#step([...unpack(slice), { op: 'delete', ...address }, ...progress]);
    }
    await this.#step([DISCARD, ...RELEASE]);
    this.#isStored = false;
  }

  #keep(state: Pick<HoldState, 'applying'>, forMs: number = STEP_MS): Write[] {
    const value = JSON.stringify({ id: this.id, until: this.#clock() + forMs, ...state });
    return [
      { op: 'part', name: holdPart.name, value },
      { op: 'schedule', name: HOLD_TASK, payload: 'null', afterMs: forMs },
    ];
  }

  /** A full store may refuse to stage a commit, but never keeps one from ending. */
  async #step(writes: Write[], evenIfFull: boolean = true): Promise<void> {
    const version = randomId(12);
    const commit = { aggregate: this.#aggregate, expected: this.#version, version, writes, evenIfFull };
    // An unkeyed receipt can only be this very commit's, so `repeated` is as good as `committed`.
    const { status } = await this.#store.commit({ ...commit, receipt: Receipt.unkeyed(version) });
    if (status === 'conflict') throw new Conflict();
    this.#version = version;
  }
}
