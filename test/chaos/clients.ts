import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, TallgrassError } from '../../src/client/index.ts';
import { Api } from '../support/api.ts';
import type { Chance } from './chance.ts';
import type { Fleet, Node } from './fleet.ts';
import { Follower, type Subscribe } from './follower.ts';
import type { Json } from './history.ts';

const GIVE_UP_MS = 120_000;

export interface Tries {
  /** The node for the first. */
  first?: Node;
  /** Makes no other, and gives undefined if the outcome is unknown. */
  once?: boolean;
}

/** One player's way to the server, or a spectator's. */
export interface Connection {
  /** The root field of the first answer that is not a passing error. Any other top-level error is thrown. */
  ask(query: string, variables?: object, tries?: Tries): Promise<Json>;
  follow(query: string, variables?: object): Follower;
}

const rootOf = (data) => Object.values(data)[0] as Json;

/** How the run reaches the nodes. */
export class Clients {
  retries = 0;
  resumes = 0;
  #fleet: Fleet;
  #chance: Chance;
  // Not fetch, which would cost the run more CPU than the servers use.
  #agent = new Agent({ keepAlive: true });
  #closers = new Set<() => void>();
  #closed = new AbortController();

  constructor(fleet: Fleet, chance: Chance) {
    this.#fleet = fleet;
    this.#chance = chance;
  }

  /** To any node, and again to another until there is an answer. */
  plain(token?: string): Connection {
    return {
      ask: (query, variables = {}, tries = {}) => this.#ask(token, query, variables, tries),
      follow: (query, variables) => this.#follow(this.#subscriber(token, query, variables)),
    };
  }

  /** The shipped client, on one node, which does all the retrying and resuming itself. */
  typed(token: string): Connection {
    const client = createClient({ url: this.#anyNode().url, token, retryForMs: GIVE_UP_MS });
    this.#closers.add(client.close);
    const signal = () => AbortSignal.any([this.#closed.signal]);
    return {
      ask: async (query, variables = {}) =>
        rootOf(await client.request(query, { ...variables }, { signal: signal() })),
      follow: (query, variables) =>
        this.#follow(async (last, events) => {
          try {
            for await (const data of client.subscribe(query, {
              ...variables,
              after: 0,
              cursor: last?.cursor,
            }))
              events.push(rootOf(data));
          } catch (error) {
            const { code, message } = error as TallgrassError;
            // It is never to pass on an error that it could have waited out.
            return { code: code === 'EXPIRED' ? code : 'THROWN', message };
          }
        }),
    };
  }

  close() {
    this.#closed.abort();
    for (const close of this.#closers) close();
    this.#agent.destroy();
  }

  async #ask(token: string | undefined, query: string, variables: object, { first, once }: Tries) {
    const deadline = Date.now() + GIVE_UP_MS;
    const body = JSON.stringify({ query, variables });
    const failures: Record<string, number> = {};
    for (let attempt = 1; Date.now() < deadline; attempt++) {
      const node = (attempt === 1 && first) || this.#anyNode();
      const { data, errors, broken } = await this.#post(node, token, body).catch((broken) => ({ broken }));
      // A nullable field that was UNAVAILABLE leaves `data` beside the error.
      if (data && !errors) return rootOf(data);
      const code = errors?.[0].extensions.code;
      if (code && code !== 'UNAVAILABLE' && code !== 'RATE_LIMITED')
        throw new TallgrassError(code, `${errors[0].message}\n${query}`);
      if (once) return undefined;
      const failure = code ?? broken?.code;
      failures[failure] = (failures[failure] ?? 0) + 1;
      this.retries++;
      if (!(await this.#backOff(attempt))) break;
    }
    throw new Error(`No node answered: ${query}. Its tries ended with ${JSON.stringify(failures)}.`);
  }

  #follow(subscribe: Subscribe) {
    return new Follower(subscribe, (attempt) => this.#backOff(attempt), this.#fleet.replicated !== undefined);
  }

  #subscriber(token: string | undefined, query: string, variables?: Json): Subscribe {
    return async (last, events) => {
      if (last) this.resumes++;
      // A number is as good as a cursor only where nothing fails over.
      const byNumber = !this.#fleet.replicated && query.includes('$after') && this.#chance.odds(0.5);
      const place = byNumber
        ? { after: last?.number ?? 0 }
        : { after: 0, cursor: last?.cursor ?? variables?.cursor };
      const transport = this.#chance.odds(0.75) ? 'ws' : 'sse';
      const feed = new Api(this.#anyNode().url, token).subscribe(
        query,
        { ...variables, ...place },
        transport,
      );
      feed.events = events;
      this.#closers.add(feed.close);
      const reason = await feed.ended;
      // What straggles in after the end belongs to no subscription.
      feed.events = [];
      this.#closers.delete(feed.close);
      feed.close();
      if (reason === undefined) return undefined;
      return Array.isArray(reason) ? { code: reason[0].extensions.code, message: reason[0].message } : {};
    };
  }

  #anyNode() {
    return this.#chance.pick(this.#fleet.nodes);
  }

  async #backOff(attempt: number) {
    await sleep(this.#chance.between(0, Math.min(10 * 2 ** attempt, 1000)));
    return !this.#closed.signal.aborted;
  }

  #post({ url }: Node, token: string | undefined, body: string): Promise<Json> {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return new Promise((resolve, reject) => {
      const options = { method: 'POST', headers, agent: this.#agent, timeout: 30_000 };
      const call = request(`${url}/graphql`, options, (response) => resolve(json(response)));
      call
        .on('error', reject)
        .on('timeout', () => call.destroy())
        .end(body);
    });
  }
}
