import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Clients, Tries } from './clients.ts';
import type { Node } from './fleet.ts';
import { fileOf, type Shelf } from './goal-files.ts';
import type { Json, VisitHistory } from './history.ts';
import { CREATE_PLAYER, DELETE_PLAYER, PROFILE, REGISTER, SIGN_IN } from './operations.ts';
import type { Player } from './player.ts';

const GOALS = 8;
const RECORDS_A_GOAL = { small: 3, large: 500 };
const NAME_FREED_WITHIN_MS = 30_000;

type Target = 'an import' | 'a registration' | 'a deletion';

/** Told when a request that a fault may interrupt is sent. It gives the way to send it. */
type Watch = (target: Target, send: (tries: Tries) => Promise<Json>) => Promise<Json>;

export const isSignedOut = (error) => error.code === 'UNAUTHENTICATED';
const passwordOf = ({ id }) => `password of ${id}`;

/**
 * Players who come while the faults strike, in pairs. They import goals and race for one username. Then one of them
 * is deleted, and the other ends up with the name.
 */
export class Visits {
  /** All that were made, the deleted too. */
  players: Player[] = [];
  /** Tries at `createPlayer` whose outcome is unknown. It takes no key, so each may have made a player. */
  unknownPlayers = 0;
  /** Errors that no visitor should have met. */
  surprises: string[] = [];
  #visits: Promise<{ visit: VisitHistory; leaver: Player } | undefined>[] = [];
  #tookMs: Partial<Record<Target, number>> = {};
  #aimed = 0;
  #clients: Clients;
  #chance: Chance;
  #admit: (account: { id: string; token: string }) => Player;

  constructor(clients: Clients, chance: Chance, admit: (account: { id: string; token: string }) => Player) {
    this.#clients = clients;
    this.#chance = chance;
    this.#admit = admit;
  }

  begin(watch: Watch = (_, send) => send({})) {
    const timed: Watch = async (target, send) => {
      const began = Date.now();
      const answer = await watch(target, send);
      this.#tookMs[target] = Math.min(Date.now() - began, 2 * (this.#tookMs[target] ?? 500));
      return answer;
    };
    const visit = this.#visit(`visitor-${this.#visits.length}`, timed).catch((error) => {
      this.surprises.push(error.message);
      return undefined;
    });
    this.#visits.push(visit);
    return visit;
  }

  /** Begins a visit, and resolves at some moment of one of its requests to `node`, to what that is if it still runs. */
  aim(node: Node): Promise<string | undefined> {
    const wanted = (['an import', 'a deletion', 'an import', 'a registration'] as const)[this.#aimed++ % 4];
    return new Promise((resolve) => {
      void this.begin((target, send) => {
        if (target !== wanted) return send({});
        const answer = send({ first: node, once: target === 'an import' && this.#chance.odds(0.5) });
        const moment = sleep(this.#chance.between(0, 0.8 * (this.#tookMs[target] ?? 0)), target);
        resolve(
          Promise.race([
            moment,
            answer.then(
              () => undefined,
              () => undefined,
            ),
          ]),
        );
        return answer;
      }).then(() => resolve(undefined));
    });
  }

  /** Waits for every visit, and then looks at what each has left. */
  async finish(): Promise<VisitHistory[]> {
    const anyone = this.#clients.plain();
    const visits: VisitHistory[] = [];
    for (const ended of await Promise.all(this.#visits)) {
      if (!ended) continue;
      const { visit, leaver } = ended;
      const { username } = visit;
      const signIn = async (id) =>
        (await anyone.ask(SIGN_IN, { username, password: passwordOf({ id }) })).player?.id;
      if (!visit.isDeletionAcknowledged) await this.#delete(leaver, visit);
      visit.after = {
        signsIn: (await Promise.all([visit.stayerId, visit.leaverId].map(signIn))).filter(Boolean),
        leaverHasProfile: (await anyone.ask(PROFILE, { id: leaver.id })) !== null,
        leaverHasSession: await this.#hasSession(leaver),
      };
      visits.push(visit);
    }
    return visits;
  }

  async #visit(username: string, watch: Watch) {
    const [stayer, leaver] = await Promise.all([this.#arrive(), this.#arrive()]);
    const register = (player: Player, tries?: Tries) =>
      player.ask(REGISTER, { username, password: passwordOf(player) }, tries);
    // An import that is given up may land at any time, so only one who stays can be left with it.
    const [, , first, second] = await Promise.all([
      this.#import(stayer, 'large', watch),
      this.#import(leaver, this.#chance.odds(0.25) ? 'large' : 'small', (_, send) => send({})),
      watch('a registration', (tries) => register(stayer, tries)),
      register(leaver),
    ]);
    const visit: VisitHistory = {
      username,
      stayerId: stayer.id,
      leaverId: leaver.id,
      race: { [stayer.id]: first.code, [leaver.id]: second.code },
      isDeletionAcknowledged: false,
      isNameAcknowledged: !first.code,
    };

    await leaver.takeStock(Date.now() + NAME_FREED_WITHIN_MS);
    leaver.isDeleted = true;
    await watch('a deletion', (tries) => this.#delete(leaver, visit, tries));
    const deadline = Date.now() + NAME_FREED_WITHIN_MS;
    visit.waited = { from: Date.now(), tries: [] };
    while (!visit.isNameAcknowledged) {
      const sentAt = Date.now();
      visit.isNameAcknowledged = !(await register(stayer)).code;
      visit.waited.tries.push([sentAt, Date.now()]);
      if (visit.isNameAcknowledged || Date.now() > deadline) break;
      if (!visit.isDeletionAcknowledged) await this.#delete(leaver, visit);
      else if (await this.#hasSession(leaver)) break;
      await sleep(200);
    }
    return { visit, leaver };
  }

  async #arrive() {
    for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(200)) {
      const made = await this.#clients.plain().ask(CREATE_PLAYER, {}, { once: true });
      if (!made) {
        this.unknownPlayers++;
        continue;
      }
      const player = this.#admit({ id: made.player.id, token: made.token });
      this.players.push(player);
      await player.prepare();
      await player.record();
      await player.record();
      return player;
    }
    throw new Error('No node made a player.');
  }

  /** Exports over and over meanwhile, to catch an import half done. */
  async #import(player: Player, size: keyof typeof RECORDS_A_GOAL, watch: Watch) {
    const goals: Shelf['goals'] = Array.from({ length: GOALS }, (_, i) => [
      `Imported ${i}`,
      RECORDS_A_GOAL[size],
    ]);
    const shelf = { score: 7000, goals };
    const mode = this.#chance.pick(['MERGE', 'REPLACE']);
    await player.export();
    let isRunning = true;
    const importing = watch('an import', (tries) =>
      player.send('importGoals', { mode, shelf }, { ...tries, unrecorded: { text: fileOf(shelf) } }),
    ).finally(() => {
      isRunning = false;
    });
    const looking = async () => {
      while (isRunning) await Promise.all([player.export(), sleep(40)]);
    };
    await Promise.all([importing, looking()]);
  }

  /** A repeat finds its session gone. So may one that reads a deletion which a failover then loses. */
  async #delete(player: Player, visit: VisitHistory, tries?: Tries) {
    try {
      visit.isDeletionAcknowledged = (await player.ask(DELETE_PLAYER, {}, tries)).id === player.id;
    } catch (error) {
      if (!isSignedOut(error)) throw error;
    }
  }

  #hasSession(player: Player) {
    return player.ask('{ me { id } }').then(
      () => true,
      (error) => (isSignedOut(error) ? false : Promise.reject(error)),
    );
  }
}
