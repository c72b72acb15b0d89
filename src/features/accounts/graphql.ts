import { builder } from '../../graphql/builder.ts';
import { orRefusal, resultType } from '../../graphql/results.ts';
import { Player } from '../players/graphql/player.ts';
import type { Session } from '../players/sessions.ts';
import { createPlayer, type SignedIn } from './new-player.ts';

const SessionType = builder.objectRef<Session>('Session').implement({
  description: "One token's access to a player.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the session. It is not the token.' }),
    label: t.exposeString('label', { nullable: true, description: 'What a read-only token is for.' }),
    readOnly: t.exposeBoolean('readOnly', { description: 'It can query and subscribe, but not play.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'Using the session moves this on.' }),
  }),
});

const SessionResult = resultType<SignedIn>('Session', 'A session has begun.', (t) => ({
  token: t.exposeString('token', {
    description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.',
  }),
  session: t.expose('session', { type: SessionType, description: 'The new session.' }),
  player: t.expose('player', { type: Player, description: 'Whom the token speaks for.' }),
}));

builder.mutationField('createPlayer', (t) =>
  t.field({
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
);
