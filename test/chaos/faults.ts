import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/redis.ts';
import type { Chance } from './chance.ts';
import type { Fleet, Node } from './fleet.ts';
import { isMaster, isPeer, type Replicated, type Server } from './topologies.ts';

const COMMANDS_PER_CLIENT_DROP = 40;
const COMMANDS_PER_CLIENT_CUT = 250;
const COMMANDS_PER_REDIS_DROP = 200;
/** After a failover, a client may still act on what it read from the old master. */
const AFTERMATH_MS = 3000;

/** Each resolves when what it killed runs again. */
const faults: Record<string, (fleet: Fleet, node: Node) => unknown> = {
  'a node killed': async (_, node) => {
    await node.kill();
    await node.start();
  },
  'pub/sub cut': (_, node) => node.backs.map((back) => back.cut(({ pubsub }) => pubsub)),
  'Redis connections silenced': (_, node) => node.backs.map((back) => back.silence((link) => !isPeer(link))),
  'Redis killed': ({ redis }) => redis?.restart(),
  'all nodes and Redis killed': async (fleet) => {
    await Promise.all([fleet.killNodes(), fleet.redis?.kill()]);
    await fleet.redis?.restart();
    await fleet.startNodes();
  },
};

const promoted = (replica: Server) => until('the replica is promoted', () => isMaster(replica));

/** Each resolves when the replica has taken over. */
const failovers: Record<string, (redis: Replicated, master: Server, replica: Server) => Promise<unknown>> = {
  'a master cut off': (redis, master, replica) => {
    redis.isolate(master);
    return promoted(replica);
  },
  'a master killed': async (_, master, replica) => {
    await master.redis.kill();
    await promoted(replica);
    await master.redis.restart();
  },
  'a planned failover': (redis, _, replica) =>
    until('the replica is promoted', async () => {
      if (await isMaster(replica)) return true;
      await redis.promote(replica);
      await sleep(500);
    }),
};

function roundFor({ redis, replicated }: Fleet) {
  if (replicated) return [...Object.keys(faults).slice(0, 3), ...Object.keys(failovers)];
  return redis ? Object.keys(faults) : ['a node killed', 'a node killed'];
}

/** Does the damage, paced by the count of commands, so that a slow machine meets as much of it as a fast one. */
export class Saboteur {
  /** How often each kind of fault has struck. */
  struck: Record<string, number> = {};
  /** When each failover began and ended. */
  failovers: [from: number, to: number][] = [];
  /** Starts something on a node for a fault to interrupt, and resolves to its name while it is under way. */
  aim: (node: Node) => Promise<string | undefined> = async () => undefined;
  #onFault: ((name: string) => void) | undefined;
  #fleet: Fleet;
  #chance: Chance;
  #plan: string[];
  #gap: number;
  #nextAt: number;
  #striking: Promise<unknown> | undefined;
  #fail: (error: Error) => void = () => {};
  /** Rejects if a fault does not pass. The players would otherwise wait for it until they gave up. */
  failed = new Promise<never>((_, reject) => {
    this.#fail = reject;
  });

  constructor(
    fleet: Fleet,
    chance: Chance,
    options: { rounds: number; commands: number; faults?: string[]; onFault?(name: string): void },
  ) {
    this.#fleet = fleet;
    this.#chance = chance;
    this.#onFault = options.onFault;
    const round = options.faults ?? roundFor(fleet);
    const shuffled = () => {
      const left = [...round];
      return round.flatMap(() => left.splice(chance.between(0, left.length - 1), 1));
    };
    this.#plan = Array.from({ length: options.rounds }, shuffled).flat();
    this.#gap = Math.ceil(options.commands / (this.#plan.length + 1));
    this.#nextAt = this.#gap;
  }

  get isDone() {
    return this.#plan.length === 0 && !this.#striking;
  }

  /** Called as each command is answered. */
  advance(commands: number) {
    if (commands % COMMANDS_PER_CLIENT_DROP === 0) {
      this.#victim().front.dropReplies(1, () => this.#count('replies to clients dropped'));
    }
    if (commands % COMMANDS_PER_CLIENT_CUT === 0) {
      // About as many sockets each time, whatever the size of the run.
      let left = 24;
      this.#victim().front.cut(
        ({ greeting }) => greeting.startsWith('GET') && left-- > 0 && this.#count('sockets cut'),
      );
    }
    if (commands % COMMANDS_PER_REDIS_DROP === 0) {
      const { isUp, backs } = this.#victim();
      // A node that loses a reply as it starts gives up, and with replicas all nodes share their proxies.
      const isStarting = this.#fleet.replicated ? this.#fleet.nodes.some((node) => !node.isUp) : !isUp;
      const back = !isStarting && backs.length > 0 ? this.#chance.pick(backs) : undefined;
      back?.dropReplies(
        1,
        (link) => !link.pubsub && !isPeer(link) && this.#count('replies from Redis dropped'),
      );
    }
    if (this.#striking || commands < this.#nextAt) return;
    const name = this.#plan.shift();
    if (!name) return;
    this.#nextAt += this.#gap;
    this.#striking = this.#strike(name)
      .catch((cause) => {
        this.#plan = [];
        this.#fail(new Error(`The run did not recover from "${name}".`, { cause }));
      })
      .finally(() => {
        this.#striking = undefined;
      });
  }

  async stop() {
    this.#plan = [];
    await this.#striking;
  }

  async #strike(name: string) {
    const { replicated } = this.#fleet;
    const node = this.#victim();
    const pairs = await replicated?.pairs();
    const interrupted = await this.aim(node);
    if (interrupted) this.#count(`faults during ${interrupted}`);
    this.#count(name);
    this.#onFault?.(name);
    if (!replicated || !pairs || !failovers[name]) return faults[name](this.#fleet, node);
    const [master, replica] = this.#chance.pick(pairs);
    const began = Date.now();
    await failovers[name](replicated, master, replica);
    await replicated.rejoin(master, replica);
    await until('the old master steps down', async () => !(await isMaster(master)));
    this.failovers.push([began, Date.now() + AFTERMATH_MS]);
  }

  #victim() {
    return this.#chance.pick(this.#fleet.nodes);
  }

  #count(name: string) {
    this.struck[name] = (this.struck[name] ?? 0) + 1;
    return true;
  }
}
