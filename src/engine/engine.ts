import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import { waitAtMost } from '../kernel/patience.ts';
import type { Rules } from '../kernel/rules.ts';
import { type Feed, Feeds, type ResumePoint } from '../realtime/feeds.ts';
import { LiveLists } from '../realtime/live-lists.ts';
import type { Timed } from '../realtime/log.ts';
import type { LeasedTask, PendingTask, Store, Write } from '../store/store.ts';
import { idOf } from './aggregate-kinds.ts';
import { Aggregates } from './aggregates.ts';
import { Batches } from './batches.ts';
import { Budgets } from './budgets.ts';
import { Courier } from './courier.ts';
import { BATCHED, OUTBOX } from './envelope.ts';
import { runOutside } from './full-store.ts';
import type { Game, Login, SignUp } from './game.ts';
import { HOLD_TASK } from './hold.ts';
import { HoldWaiter } from './hold-waiter.ts';
import { Memory } from './memory.ts';
import type { Rates } from './rates.ts';
import type { Registry } from './registry.ts';
import { NoHandler, TaskRunner } from './task-runner.ts';
import type { Host } from './view.ts';

export interface EngineParts {
  store: Store;
  registry: Registry;
  rules: Rules;
  rates: Rates | undefined;
  clock: Clock;
  log: Logger;
  signUp: SignUp;
  login: Login | undefined;
  /** A command starts again because another node wrote first. */
  conflicted(): void;
  /** An entry of a log that someone follows has reached this node. */
  arrived(entry: Timed): void;
}

/** One node's game: the store, and all that runs commands, tasks, messages and feeds over it. */
export class Engine implements Host {
  readonly store: Store;
  readonly registry: Registry;
  readonly rules: Rules;
  /** Undefined with the rate limits off. */
  readonly rates: Rates | undefined;
  readonly clock: Clock;
  readonly log: Logger;
  readonly signUp: SignUp;
  readonly login: Login | undefined;
  readonly waiting: HoldWaiter;
  readonly budgets: Budgets;
  readonly aggregates: Aggregates;
  readonly feeds: Feeds;
  readonly liveLists: LiveLists;
  /** Opens a feed that is more than one log. A subscription replaces it, to say where that begins and to end it. */
  readonly openFeed: <T>(open: (game: Engine, from?: ResumePoint) => Promise<Feed<T>>) => Promise<Feed<T>>;
  /** Before a feed spends `ms` on reading. A subscription replaces it, to charge its caller and wait for their turn. */
  readonly pace: (ms: number) => unknown = () => {};
  readonly indexes: Game['indexes'];
  readonly tasks: TaskRunner;
  readonly courier: Courier;
  readonly batches: Batches;
  readonly inTransaction: Host;

  constructor({
    store,
    registry,
    rules,
    rates,
    clock,
    log,
    signUp,
    login,
    conflicted,
    arrived,
  }: EngineParts) {
    this.store = store;
    this.registry = registry;
    this.rules = rules;
    this.rates = rates;
    this.clock = clock;
    this.log = log;
    this.signUp = signUp;
    this.login = login;
    this.waiting = new HoldWaiter({ store, clock });
    this.budgets = new Budgets(store);
    this.aggregates = new Aggregates(
      this,
      { conflicted, committed: (aggregate, writes) => this.#followUp(aggregate, writes) },
      store.shared && new Memory(),
    );
    this.liveLists = new LiveLists(store);
    const failed = (err: unknown): void => log.error({ err }, 'A feed could not read its log');
    this.feeds = new Feeds(store, { arrived, failed }, this.liveLists);
    this.openFeed = (open) => open(this);
    this.indexes = {
      read: (index, page) => store.readIndex(registry.nameOf(index, 'index'), page),
      count: (index, below) => store.countIndex(registry.nameOf(index, 'index'), below),
    };
    this.tasks = new TaskRunner(store, log, (task) => this.#perform(task));
    this.courier = new Courier(this, this.aggregates);
    this.batches = new Batches(this, this.aggregates);
    const aggregates: Game['aggregates'] = {
      view: (aggregate, load) => this.aggregates.view(aggregate, load),
      run: () =>
        Promise.reject(
          new Error('A transaction cannot run another. Use `tx.send` to reach another aggregate.'),
        ),
    };
    const inTransaction: Host = { ...this, aggregates };
    this.inTransaction = Object.assign(inTransaction, { inTransaction });
  }

  /** Gives the work in hand a while to finish, and closes the store. */
  async close(withinMs: number = 5000): Promise<void> {
    await waitAtMost(
      withinMs,
      this.tasks.stop().then(() => this.delivered()),
    );
    this.tasks.abandon();
    await this.store.close();
  }

  /** Resolves once the messages that this node has in hand have arrived, or been left to their tasks. */
  async delivered(): Promise<void> {
    await this.courier.idle();
    await this.batches.idle();
  }

  #followUp(aggregate: string, writes: readonly Write[] | undefined): Promise<void> | undefined {
    if (!writes) return this.courier.hurryPending(aggregate);
    const messages: PendingTask[] = [];
    for (const write of writes) {
      if (write.op !== 'schedule') continue;
      this.tasks.lookIn(write.afterMs);
      const task = { aggregate, name: write.name, payload: write.payload };
      if (write.name.startsWith(OUTBOX)) messages.push(task);
      else if (write.name.startsWith(BATCHED)) this.batches.add(task);
    }
    return messages.length > 0 ? this.courier.hurry(messages) : undefined;
  }

  async #perform(task: LeasedTask): Promise<unknown> {
    const { aggregate, name, lease } = task;
    if (name.startsWith(OUTBOX)) return this.courier.deliver(task);
    if (name.startsWith(BATCHED)) return this.batches.rescue(task);
    if (name === HOLD_TASK) return this.waiting.untilFree(aggregate);
    const [kind = name] = name.split('/');
    const handler = this.registry.handlerOf('task', kind);
    if (!handler) throw new NoHandler(kind);
    if (handler.run)
      return runOutside(this, aggregate, (game) =>
        handler.run?.(game, idOf(aggregate), JSON.parse(task.payload)),
      );
    return this.aggregates.run(aggregate, {
      decide: async (tx) => {
        // Whatever completes, replaces or cancels the task voids the lease and, from here on, this commit.
        const [current] = await this.store.readTasks(aggregate, name, 1);
        if (current?.name !== name || current.lease !== lease) return;
        await handler.decide?.(tx, JSON.parse(task.payload));
        tx.complete(name);
      },
    });
  }
}

/** Every game is one. The core needs what the public type leaves out. */
export function engineOf(game: Game): Engine {
  return game as Engine;
}
