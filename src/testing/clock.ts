import type { Engine } from '../engine/engine.ts';
import { type Envelope, isMessageTask } from '../engine/envelope.ts';
import { NoHandler } from '../engine/task-runner.ts';
import type { PendingTask } from '../store/store.ts';

/** How far a test has moved the clocks of a node and its store. */
export class TestClock {
  aheadMs = 0;
  #isStopped = false;
  #moving: Promise<unknown> = Promise.resolve();

  advance(game: Engine, ms: number): Promise<void> {
    const moved = this.#moving.then(() => this.#advance(game, ms));
    this.#moving = moved.catch(() => {});
    return moved;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#moving;
  }

  async #advance(game: Engine, ms: number): Promise<void> {
    const { tasks, courier } = game;
    if (!(ms >= 0 && Number.isFinite(ms)))
      throw new RangeError(`The clock only goes forward, so not by ${ms} ms.`);
    if (this.#isStopped) throw new Error('The test server is closed.');
    const end = this.aheadMs + Math.ceil(ms);
    const failures: Error[] = [];
    // A task that cannot run waits until after the end. Its usual backoff would make a long advance endless.
    const putOff = ({ name, payload }: PendingTask, cause: unknown): number => {
      const what = isMessageTask(name) ? `message ${(JSON.parse(payload) as Envelope).kind}` : `task ${name}`;
      if (!(cause instanceof NoHandler)) failures.push(new Error(`The ${what} failed: ${cause}`, { cause }));
      return end - this.aheadMs + 1000;
    };
    // A lease would run out under a task that was running while the clock jumped.
    await tasks.stop();
    courier.onFailure = putOff;
    try {
      while (!this.#isStopped) {
        await game.delivered();
        const nextInMs = await tasks.drain(putOff);
        if (this.aheadMs === end) break;
        this.aheadMs = Math.min(end, this.aheadMs + (nextInMs ?? Number.POSITIVE_INFINITY));
      }
      await game.delivered();
    } finally {
      courier.onFailure = undefined;
      tasks.start();
    }
    if (failures[0]) throw failures[0];
  }
}
