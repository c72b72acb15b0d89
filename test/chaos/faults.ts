import type { Chance } from './chance.ts';
import type { Fleet, Node } from './fleet.ts';

const COMMANDS_PER_CLIENT_DROP = 40;
const COMMANDS_PER_REDIS_DROP = 200;

/** Each resolves when what it killed runs again. */
const faults: Record<string, (fleet: Fleet, node: Node) => unknown> = {
  'a node killed': async (_, node) => {
    await node.kill();
    await node.start();
  },
  'pub/sub cut': (_, node) => node.back?.cut(({ pubsub }) => pubsub),
  'Redis killed': ({ redis }) => redis?.restart(),
  'Redis connections silenced': (_, node) => node.back?.silence(),
  'all nodes and Redis killed': async (fleet) => {
    await Promise.all([fleet.killNodes(), fleet.redis?.kill()]);
    await fleet.redis?.restart();
    await fleet.startNodes();
  },
};

/** Does the damage, paced by the count of commands, so that a slow machine meets as much of it as a fast one. */
export class Saboteur {
  /** How often each kind of fault has struck. */
  struck: Record<string, number> = {};
  #fleet: Fleet;
  #chance: Chance;
  #plan: string[];
  #gap: number;
  #nextAt: number;
  #striking: Promise<unknown> | undefined;
  #failure: unknown;

  constructor(fleet: Fleet, chance: Chance, { rounds, commands }) {
    this.#fleet = fleet;
    this.#chance = chance;
    const round = fleet.redis ? Object.keys(faults) : ['a node killed', 'a node killed'];
    const shuffled = () => {
      const left = [...round];
      return round.flatMap(() => left.splice(chance.between(0, left.length - 1), 1));
    };
    this.#plan = Array.from({ length: rounds }, shuffled).flat();
    this.#gap = Math.ceil(commands / (this.#plan.length + 1));
    this.#nextAt = this.#gap;
  }

  get isDone() {
    return this.#plan.length === 0 && !this.#striking;
  }

  /** Called as each command is answered. Throws if something that was killed did not start again. */
  advance(commands: number) {
    if (this.#failure) throw this.#failure;
    if (commands % COMMANDS_PER_CLIENT_DROP === 0) {
      this.#victim().front.dropReplies(1, () => this.#count('replies to clients dropped'));
    }
    if (commands % COMMANDS_PER_REDIS_DROP === 0) {
      const { isUp, back } = this.#victim();
      if (isUp) back?.dropReplies(1, ({ pubsub }) => !pubsub && this.#count('replies from Redis dropped'));
    }
    if (this.#striking || commands < this.#nextAt) return;
    const name = this.#plan.shift();
    if (!name) return;
    this.#nextAt += this.#gap;
    this.#count(name);
    this.#striking = Promise.resolve(faults[name](this.#fleet, this.#victim()))
      .catch((error) => {
        this.#failure = error;
      })
      .finally(() => {
        this.#striking = undefined;
      });
  }

  async stop() {
    this.#plan = [];
    await this.#striking;
  }

  #victim() {
    return this.#chance.pick(this.#fleet.nodes);
  }

  #count(name: string) {
    this.struck[name] = (this.struck[name] ?? 0) + 1;
    return true;
  }
}
