import type { Api } from '../support/api.ts';
import type { Chance } from './chance.ts';
import type { Clients } from './clients.ts';
import { type Command, successOf } from './history.ts';
import { mutations, PLAYER_EVENTS } from './operations.ts';

/** A record pays this much, and a ball costs as much. */
export const POINTS = 10;
export const BAG = 6;
export const captureRules = {
  map: ['Cw', 'ww'],
  startingBag: { POKE: BAG },
  bagSize: BAG,
  prices: { POKE: POINTS },
};

const SENT_TWICE = 0.05;

/** Plays only what the answers so far allow, so outside a duel any refusal means that one of them was untrue. */
export class Player {
  id: string;
  commands: Command[] = [];
  feed: ReturnType<Clients['follow']>;
  characterId = '';
  #token: string | undefined;
  #clients: Clients;
  #chance: Chance;
  #answered: () => void;
  #keys = 0;
  #goalId = '';
  #records: string[] = [];
  #position = { x: 0, y: 0 };
  #inBattle = false;
  #balls = BAG;
  #coins = 0;
  #health = 0;

  constructor({ id, token }: Api, clients: Clients, chance: Chance, answered: () => void) {
    this.id = id;
    this.#token = token;
    this.#clients = clients;
    this.#chance = chance;
    this.#answered = answered;
    this.feed = clients.follow(token, PLAYER_EVENTS);
  }

  ask(query: string, variables?) {
    return this.#clients.ask(this.#token, query, variables);
  }

  /** Sends a command with a new key, now and then twice at the same moment. Undefined if it is refused. */
  async send(name: Command['name'], variables = {}, chance = this.#chance) {
    const key = `${name} ${++this.#keys}`;
    const copies = Array.from({ length: chance.odds(SENT_TWICE) ? 2 : 1 });
    const answers = await Promise.all(
      copies.map(() => this.ask(mutations[name].query, { ...variables, key })),
    );
    const command = { name, key, variables, answers };
    this.commands.push(command);
    this.#answered();
    return successOf(command);
  }

  async prepare() {
    const input = { kind: 'ETERNAL', name: 'Stretch', points: POINTS };
    this.#goalId = (await this.send('createGoal', { input })).goal.goalId;
    const { character } = await this.send('createCharacter');
    this.characterId = character.characterId;
    this.#health = character.health;
  }

  /** One step of the adventure, at times with records racing it through other nodes. */
  async play() {
    const records = this.#chance.odds(0.2) ? this.#chance.between(1, 3) : 0;
    await Promise.all([
      this.#inBattle ? this.#fight() : this.#roam(),
      ...Array.from({ length: records }, () => this.#record()),
    ]);
  }

  async #record() {
    const result = await this.send('recordEvent', { goalId: this.#goalId });
    if (!result) return;
    this.#records.push(result.record.recordId);
    this.#coins += POINTS;
  }

  async #fight() {
    const throws = this.#balls > 0 && this.#chance.odds(0.85);
    if (throws) this.#balls--;
    this.#inBattle = (await this.send(throws ? 'throwBall' : 'flee'))?.turn.outcome === null;
  }

  async #roam() {
    const count = Math.min(BAG - this.#balls, Math.floor(this.#coins / POINTS));
    if (this.#balls < 2 && count > 0) {
      this.#balls += count;
      this.#coins -= count * POINTS;
      await this.send('buyBalls', { count });
    } else if (this.#records.length > 0 && this.#chance.odds(0.05)) {
      this.#coins -= POINTS;
      await this.send('undoRecord', { recordId: this.#records.pop() });
    } else if (this.#health > 1 && this.#chance.odds(0.1)) {
      this.#health--;
      await this.send('damage', { id: this.characterId });
    } else {
      const { x, y } = this.#position;
      const result = await this.send('move', {
        direction: this.#chance.pick([x ? 'LEFT' : 'RIGHT', y ? 'UP' : 'DOWN']),
      });
      this.#position = result?.position ?? this.#position;
      this.#inBattle = result?.battle !== null;
    }
  }
}
