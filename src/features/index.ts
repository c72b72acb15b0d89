import type { Feature } from '../kit/index.ts';
import { accounts } from './accounts/index.ts';
import { admin } from './admin/index.ts';
import { battles } from './battles/index.ts';
import { capture } from './capture/index.ts';
import { characters } from './characters/index.ts';
import { checkIns } from './check-ins/index.ts';
import { duels } from './duels/index.ts';
import { goals } from './goals/index.ts';
import { growth } from './growth/index.ts';
import { guilds } from './guilds/index.ts';
import { pokedex } from './pokedex/index.ts';
import { raids } from './raids/index.ts';
import { rankings } from './rankings/index.ts';
import { webhooks } from './webhooks/index.ts';

/** The features that come with Tallgrass, by name. A server has them all unless it is given `features`. */
export const builtIn: {
  /** New players, usernames and passwords, the operator's login, sessions, and deletion. */
  readonly accounts: Feature;
  /** The operator's API, which `ADMIN_KEY` opens. */
  readonly admin: Feature;
  /** `battle` and `battleTurns`, for every feature's kinds of battle. */
  readonly battles: Feature;
  /** Regions, balls and wild battles. */
  readonly capture: Feature;
  /** Warriors, Mages and Archers. */
  readonly characters: Feature;
  /** Ticks that compare players, a few a day, and the candy that they pay. */
  readonly checkIns: Feature;
  /** Rated fights between teams of characters. */
  readonly duels: Feature;
  /** Real-life goals, which pay coins. */
  readonly goals: Feature;
  /** Training with candy, and evolution. */
  readonly growth: Feature;
  /** Private groups of players, with boards of their own. */
  readonly guilds: Feature;
  /** The species, and what each player has seen and caught. */
  readonly pokedex: Feature;
  /** A guild's fight with a boss, in which check-ins strike the blows. */
  readonly raids: Feature;
  /** `leaderboard`, `worldStats` and `worldEvents`, for every feature's boards, totals and news. */
  readonly rankings: Feature;
  /** The world's events, posted to URLs that the operator names. */
  readonly webhooks: Feature;
} = Object.freeze({
  accounts,
  admin,
  battles,
  capture,
  characters,
  checkIns,
  duels,
  goals,
  growth,
  guilds,
  pokedex,
  raids,
  rankings,
  webhooks,
});
