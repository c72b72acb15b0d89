import { builder } from '../../../graphql/builder.ts';
import { DoneResult, orRefusal, type ResultType, resultType } from '../../../graphql/results.ts';
import { isOwnSession } from '../../players/access.ts';
import { Player } from '../../players/graphql/player.ts';
import { MAX_FULL_SESSIONS, MAX_READ_TOKENS, type Session } from '../../players/sessions.ts';
import { createReadToken, liveSessions, type SignedIn, signOut } from '../devices.ts';

const SessionType = builder.objectRef<Session>('Session').implement({
  description: "One token's access to a player.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the session. It is not the token.' }),
    label: t.exposeString('label', { nullable: true, description: 'What a read-only token is for.' }),
    readOnly: t.exposeBoolean('readOnly', { description: 'It can query and subscribe, but not play.' }),
    isCurrent: t.boolean({
      description: "Whether this request carried the session's token. So it is false for one just made.",
      resolve: (session, _, { caller }) => isOwnSession(caller, session),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it began.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'Using the session moves this on.' }),
  }),
});

export const SessionResult: ResultType<SignedIn> = resultType('Session', 'A session has begun.', (t) => ({
  token: t.exposeString('token', {
    description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.',
  }),
  session: t.expose('session', { type: SessionType, description: 'The new session.' }),
  player: t.expose('player', { type: Player, description: 'Whom the token speaks for.' }),
}));

builder.objectField(Player, 'sessions', (t) =>
  t.field({
    type: [SessionType],
    description: 'Those that have not ended or expired, oldest first.',
    extensions: { listSize: MAX_FULL_SESSIONS + MAX_READ_TOKENS },
    resolve: (player, _, { game }) => liveSessions(player, game.clock()),
  }),
);

builder.mutationFields((t) => ({
  createReadToken: t.field({
    type: SessionResult,
    description: `Makes a token that can read and subscribe to all that the caller can, and change nothing. At most ${MAX_READ_TOKENS} at a time.`,
    args: { label: t.arg.string({ required: true, description: 'What it is for, in up to 64 characters.' }) },
    resolve: (_, args, context) => orRefusal(createReadToken(context, args)),
  }),
  signOut: t.field({
    type: DoneResult,
    description: 'Ends a session and its subscriptions. A guest who ends their last one cannot come back.',
    args: {
      sessionId: t.arg.id({
        description: 'Default: the calling session, the only one that a read-only token may end.',
      }),
    },
    resolve: (_, args, context) => orRefusal(signOut(context, args)),
  }),
}));
