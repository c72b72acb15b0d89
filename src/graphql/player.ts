import { viewer } from '../core/players/access.ts';
import { playerEvents } from '../core/players/events.ts';
import { findPlayer, profileOf, todayOf } from '../core/players/profile.ts';
import { createTicket, type Ticket } from '../core/players/tickets.ts';
import { PlayerUpdated, updatePlayer } from '../core/players/update.ts';
import { coinsOf } from '../core/players/wallet.ts';
import type { Builder } from './builder.ts';

/** Each feature adds its own fields, with `builder.objectFields('Player', ...)`. */
export function addPlayer(builder: Builder): void {
  builder.objectType('Player', {
    description: 'The caller, with all that is private to them. Everyone else is a `Profile`.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Public: it is also the id of their `Profile`.' }),
      name: t.string({
        description: 'Shown to others. Not unique.',
        resolve: (player) => profileOf(player).name,
      }),
      timeZone: t.string({
        description: 'The IANA zone whose calendar days their goal records belong to.',
        resolve: (player) => profileOf(player).timeZone,
      }),
      dayStartHour: t.int({
        description: 'From 0 to 12. While their clock shows an earlier hour, it is still the day before.',
        resolve: (player) => profileOf(player).dayStartHour ?? 0,
      }),
      today: t.field({
        type: 'Date',
        description: 'The day that they are in, by `timeZone` and `dayStartHour`.',
        resolve: (player) => todayOf(player),
      }),
      isSandbox: t.boolean({
        description: 'Made with a seed: reproducible, and out of leaderboards, world data and the lobby.',
        resolve: (player) => profileOf(player).sandbox,
      }),
      sequence: t.field({
        type: 'SafeInt',
        description: 'Of the newest event, or 0 before the first.',
        resolve: (player) => player.lastNumber(playerEvents),
      }),
      cursor: t.string({
        description:
          'Goes with `sequence`. Read it with the state and pass it to `playerEvents` to miss nothing.',
        resolve: (player) => player.lastCursor(playerEvents),
      }),
      coins: t.field({
        type: 'SafeInt',
        description: 'Earned from goals and spent on balls. An undo can take it below 0.',
        resolve: coinsOf,
      }),
    }),
  });

  builder.objectType('Profile', {
    description: 'What anyone may know of a player.',
    fields: (t) => ({
      id: t.exposeID('id', { description: "The player's id." }),
      name: t.exposeString('name', {
        description: 'Their name now, "Deleted player" or, while they are banned, "Hidden player".',
      }),
    }),
  });

  builder.queryField('me', (t) =>
    t.field({
      type: 'Player',
      description: 'The caller. Needs a token.',
      resolve: (_, __, context) => viewer(context),
    }),
  );

  builder.queryField('player', (t) =>
    t.field({
      type: 'Profile',
      nullable: true,
      description: 'Any player; null for one who is banned, has been deleted, or never was. Public.',
      extensions: { cost: 100 },
      args: { id: t.arg.id({ required: true, description: "The player's id." }) },
      resolve: async (_, { id }, { game }) => {
        const player = await findPlayer(game, id);
        return player && { id, name: profileOf(player).name };
      },
    }),
  );

  builder.command('updatePlayer', {
    description:
      "Changes the caller's name, their time zone or the start of their day. What is left out stays.",
    args: (t) => ({
      name: t.string({ description: 'One line of up to 64 characters.' }),
      timeZone: t.string({ description: 'An IANA zone. Earlier records keep their days.' }),
      dayStartHour: t.int({
        description: 'The hour at which their day begins: 0 to 12. Earlier records keep their days.',
      }),
    }),
    decide: updatePlayer,
  });

  builder.command('createStreamTicket', {
    description:
      'Lets an EventSource, which cannot send a token, subscribe as the caller. A read-only token may ask too.',
    type: builder.result<Ticket>('StreamTicket', 'A way in for one EventSource.', (t) => ({
      ticket: t.exposeString('ticket', {
        description: 'Add it to the URL as `ticket`. It opens subscriptions only, and ends with its session.',
      }),
      expiresAt: t.expose('expiresAt', {
        type: 'DateTime',
        description: 'In a minute. A stream that was opened by then can still reconnect afterwards.',
      }),
    })),
    key: 'none',
    resolve: (_, context) => createTicket(context),
  });

  builder.event(PlayerUpdated, 'The name, the time zone or the start of the day changed.', (t) => ({
    playerName: t.exposeString('playerName', { description: 'The name after the change.' }),
    timeZone: t.exposeString('timeZone', { description: 'The time zone after the change.' }),
    dayStartHour: t.int({
      description: 'The hour at which their day begins, after the change.',
      resolve: (facts) => facts.dayStartHour ?? 0,
    }),
  }));
}
