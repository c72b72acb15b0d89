import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Connection, Tries } from './clients.ts';
import type { Follower } from './follower.ts';
import { shelfOf } from './goal-files.ts';
import { type Command, type PlayerHistory, successOf } from './history.ts';
import { EXPORT, mutations, PLAYER_EVENTS, PLAYER_STATE } from './operations.ts';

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
  name: string;
  exports: PlayerHistory['exports'] = [];
  /** Set by `takeStock`. */
  stock: Pick<PlayerHistory, 'state' | 'events' | 'withdrawn' | 'error' | 'story'> | undefined;
  isDeleted = false;
  feed: Follower;
  ask: Connection['ask'];
  characterId = '';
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

  constructor(id: string, name: string, connection: Connection, chance: Chance, answered: () => void) {
    this.id = id;
    this.name = name;
    this.ask = connection.ask;
    this.#chance = chance;
    this.#answered = answered;
    this.feed = connection.follow(PLAYER_EVENTS);
  }

  /**
   * Sends a command with a new key, now and then twice at the same moment. Undefined if it is refused or given up.
   * `unrecorded` are variables too large for the history.
   */
  async send(
    name: Command['name'],
    variables = {},
    how: Tries & { chance?: Chance; unrecorded?: object } = {},
  ) {
    const key = `${name} ${++this.#keys}`;
    const copies = Array.from({ length: (how.chance ?? this.#chance).odds(SENT_TWICE) ? 2 : 1 });
    const sentAt = Date.now();
    const answers = await Promise.all(
      copies.map(() => this.ask(mutations[name].query, { ...variables, ...how.unrecorded, key }, how)),
    );
    const command = {
      name,
      key,
      variables,
      answers: answers.filter(Boolean),
      sentAt,
      answeredAt: Date.now(),
    };
    this.commands.push(command);
    this.#answered();
    return successOf(command);
  }

  async export() {
    const sentAt = Date.now();
    const shelf = shelfOf((await this.ask(EXPORT)).exportGoals);
    this.exports.push({ sentAt, shelf });
  }

  /** Reads the state, and gives the feed until `deadline` to reach it. */
  async takeStock(deadline: number) {
    const { feed } = this;
    const state = await this.ask(PLAYER_STATE);
    if (this.exports.length > 0) await this.export();
    const isThere = () =>
      feed.events.at(-1)?.cursor === state.cursor || feed.events.at(-1)?.number > state.sequence;
    while (!feed.isOver && state.sequence > 0 && !isThere() && Date.now() < deadline) await sleep(20);
    this.stock = {
      state,
      events: [...feed.events],
      withdrawn: feed.withdrawn,
      error: feed.error,
      story: feed.story,
    };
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
      ...Array.from({ length: records }, () => this.record()),
    ]);
  }

  async record() {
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
