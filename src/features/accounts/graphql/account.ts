import { builder } from '../../../graphql/builder.ts';
import { DoneResult, orRefusal } from '../../../graphql/results.ts';
import { eventType } from '../../players/graphql/events.ts';
import { Player, PlayerResult } from '../../players/graphql/player.ts';
import { accountPart } from '../account.ts';
import { changePassword, PlayerRegistered, register, signIn } from '../credentials.ts';
import { deletePlayer } from '../deletion.ts';
import { createPlayer } from '../new-player.ts';
import { SessionResult } from './sessions.ts';

builder.objectField(Player, 'username', (t) =>
  t.string({
    nullable: true,
    description: 'What they sign in with; null for a guest. Others never see it.',
    resolve: (player) => player.part(accountPart)?.username,
  }),
);

eventType(PlayerRegistered, 'The guest took a username and a password.', (t) => ({
  username: t.exposeString('username', { description: 'What they now sign in with.' }),
}));

builder.mutationFields((t) => ({
  createPlayer: t.field({
    type: SessionResult,
    description: 'Makes a player at the camp, with a bag of balls. Needs no token, and returns one.',
    args: {
      name: t.arg.string({ required: true, description: 'One line of up to 64 characters.' }),
      timeZone: t.arg.string({ description: 'An IANA zone such as `Europe/Lisbon`. Default: UTC.' }),
      seed: t.arg.string({
        description: 'Makes a sandbox player: the same seed and commands always give the same game.',
      }),
    },
    resolve: (_, args, context) => orRefusal(createPlayer(context, args)),
  }),
  register: t.field({
    type: PlayerResult,
    description:
      'Gives the caller a username and a password, for `signIn`. Safe to repeat with the same two.',
    args: {
      username: t.arg.string({
        required: true,
        description: 'One line of up to 64 characters, whose letter case is ignored. It cannot be changed.',
      }),
      password: t.arg.string({ required: true, description: 'Any 8 to 256 characters.' }),
    },
    resolve: (_, args, context) => orRefusal(register(context, args)),
  }),
  signIn: t.field({
    type: SessionResult,
    description: 'Begins another session of a registered player. Needs no token, and returns one.',
    args: {
      username: t.arg.string({ required: true, description: 'In any letter case.' }),
      password: t.arg.string({ required: true, description: 'As given to `register` or `changePassword`.' }),
    },
    resolve: (_, args, context) => orRefusal(signIn(context, args)),
  }),
  changePassword: t.field({
    type: PlayerResult,
    description: 'Replaces the password and ends every other session, read-only ones too.',
    args: {
      current: t.arg.string({ required: true, description: 'The password until now.' }),
      next: t.arg.string({ required: true, description: 'Any 8 to 256 characters.' }),
    },
    resolve: (_, args, context) => orRefusal(changePassword(context, args)),
  }),
  deletePlayer: t.field({
    type: DoneResult,
    description: 'Deletes the caller and all their data, for good. Their unfinished duels are forfeited.',
    resolve: (_, __, context) => orRefusal(deletePlayer(context)),
  }),
}));
