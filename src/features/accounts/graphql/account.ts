import { type Builder, createPlayer } from '../../../kit/index.ts';
import { usernameOf } from '../account.ts';
import { changePassword, PlayerRegistered, register, signIn } from '../credentials.ts';
import { deletePlayer } from '../deletion.ts';
import { signInWithToken, subjectPart } from '../logins.ts';
import { SessionResult } from './sessions.ts';

export function addAccount(builder: Builder): void {
  builder.objectField('Player', 'username', (t) =>
    t.string({
      nullable: true,
      description: 'What they sign in with; null until they register. Others never see it.',
      resolve: usernameOf,
    }),
  );

  builder.objectField('Player', 'hasLogin', (t) =>
    t.boolean({
      description: "Whether they sign in by the operator's own login.",
      resolve: (player) => player.part(subjectPart) !== undefined,
    }),
  );

  builder.event(PlayerRegistered, 'The guest took a username and a password.', (t) => ({
    username: t.exposeString('username', { description: 'What they now sign in with.' }),
  }));

  builder.command('createPlayer', {
    type: SessionResult(builder),
    description:
      'Makes a player at the camp, with a bag of balls. Needs no token, and returns one. FORBIDDEN unless sign-up is open.',
    args: (t) => ({
      name: t.string({ required: true, description: 'One line of up to 64 characters.' }),
      timeZone: t.string({ description: 'An IANA zone such as `Europe/Lisbon`. Default: UTC.' }),
      seed: t.string({
        description: 'Makes a sandbox player: the same seed and commands always give the same game.',
      }),
    }),
    key: 'none',
    resolve: (args, context) => createPlayer(context, args),
  });

  builder.command('register', {
    description:
      'Gives the caller a username and a password, for `signIn`. Safe to repeat with the same two.',
    args: (t) => ({
      username: t.string({
        required: true,
        description:
          'One line of up to 64 characters, whose letter case is ignored. It cannot be changed, hold invisible characters, or look like one that is taken.',
      }),
      password: t.string({ required: true, description: 'Any 8 to 256 characters.' }),
    }),
    key: 'none',
    resolve: (args, context) => register(context, args),
  });

  builder.command('signIn', {
    type: SessionResult(builder),
    description: 'Begins another session of a registered player. Needs no token, and returns one.',
    args: (t) => ({
      username: t.string({ required: true, description: 'In any letter case.' }),
      password: t.string({ required: true, description: 'As given to `register` or `changePassword`.' }),
    }),
    key: 'none',
    resolve: (args, context) => signIn(context, args),
  });

  builder.command('signInWithToken', {
    type: SessionResult(builder),
    description:
      "Begins a session by the operator's own login. A subject is one player, made on first use unless sign-up is closed.",
    args: (t) => ({
      token: t.string({ required: true, description: 'A JWT that the login has signed for this server.' }),
      name: t.string({ description: "For a new player. Default: the token's `given_name`, or its `name`." }),
      timeZone: t.string({ description: 'For a new player: an IANA zone. Default: UTC.' }),
    }),
    key: 'none',
    resolve: (args, context) => signInWithToken(context, args),
  });

  builder.command('changePassword', {
    description:
      'Replaces the password, and ends any recovery code and every other session, read-only ones too. Safe to repeat from the same session.',
    args: (t) => ({
      current: t.string({ required: true, description: 'The password until now.' }),
      next: t.string({ required: true, description: 'Any 8 to 256 characters.' }),
    }),
    key: 'none',
    resolve: (args, context) => changePassword(context, args),
  });

  builder.command('deletePlayer', {
    type: builder.DoneResult,
    description: 'Deletes the caller and all their data, for good. Their unfinished duels are forfeited.',
    key: 'none',
    resolve: (_, context) => deletePlayer(context),
  });
}
