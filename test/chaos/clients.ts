import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../support/api.ts';
import type { Chance } from './chance.ts';
import type { Fleet } from './fleet.ts';
import type { Json } from './history.ts';

const GIVE_UP_MS = 120_000;

/** How the run reaches the nodes: any of them, and again with another until there is an answer. */
export class Clients {
  retries = 0;
  resumes = 0;
  #fleet: Fleet;
  #chance: Chance;
  // Not fetch, which would cost the run more CPU than the servers use.
  #agent = new Agent({ keepAlive: true });
  #closers = new Set<() => void>();
  #closed = false;

  constructor(fleet: Fleet, chance: Chance) {
    this.#fleet = fleet;
    this.#chance = chance;
  }

  /** The root field of the first answer that is not UNAVAILABLE. Any other top-level error ends the run. */
  async ask(token: string | undefined, query: string, variables = {}) {
    const deadline = Date.now() + GIVE_UP_MS;
    for (let attempt = 1; Date.now() < deadline && !this.#closed; attempt++) {
      const { data, errors } = await this.#post(token, JSON.stringify({ query, variables })).catch(
        () => ({}),
      );
      // A nullable field that was UNAVAILABLE leaves `data` beside the error.
      if (data && !errors) return Object.values(data)[0] as Json;
      if (errors && errors[0].extensions.code !== 'UNAVAILABLE')
        throw new Error(`${errors[0].message}\n${query}`);
      this.retries++;
      await this.#backOff(attempt);
    }
    throw new Error(`No node answered: ${query}`);
  }

  /** A subscriber that resumes after the `number` it saw last, and keeps all it is sent, repeats included. */
  follow(token: string | undefined, query: string, variables = {}) {
    const received: Json[][] = [];
    const follower = { events: () => received.flat(), isOver: false, error: undefined as string | undefined };
    const resumeForGood = async () => {
      for (let attempt = 1; !this.#closed; attempt++) {
        const after = follower.events().at(-1)?.number ?? 0;
        const transport = this.#chance.odds(0.75) ? 'ws' : 'sse';
        const feed = new Api(this.#anyNode(), token).subscribe(query, { ...variables, after }, transport);
        received.push(feed.events);
        this.#closers.add(feed.close);
        const reason = await feed.ended;
        this.#closers.delete(feed.close);
        feed.close();
        if (Array.isArray(reason) && reason[0].extensions.code !== 'UNAVAILABLE')
          follower.error = reason[0].message;
        if (reason === undefined || follower.error) break;
        if (feed.events.length > 0) {
          this.resumes++;
          attempt = 1;
        }
        await this.#backOff(attempt);
      }
      follower.isOver = true;
    };
    void resumeForGood();
    return follower;
  }

  close() {
    this.#closed = true;
    for (const close of this.#closers) close();
    this.#agent.destroy();
  }

  #anyNode() {
    return this.#chance.pick(this.#fleet.nodes).url;
  }

  #backOff(attempt: number) {
    return sleep(this.#chance.between(0, Math.min(10 * 2 ** attempt, 1000)));
  }

  #post(token: string | undefined, body: string): Promise<Json> {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return new Promise((resolve, reject) => {
      const options = { method: 'POST', headers, agent: this.#agent, timeout: 30_000 };
      const call = request(`${this.#anyNode()}/graphql`, options, (response) => resolve(json(response)));
      call
        .on('error', reject)
        .on('timeout', () => call.destroy())
        .end(body);
    });
  }
}
