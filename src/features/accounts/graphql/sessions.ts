import {
  type Builder,
  defineType,
  isOwnSession,
  liveSessions,
  MAX_SESSIONS,
  type ResultType,
  type Session,
  type SharedType,
} from '../../../kit/index.ts';
import { createReadToken, createToken, type SignedIn, signOut } from '../sessions.ts';

const SessionType = defineType((builder) =>
  builder.objectRef<Session>('Session').implement({
    description: "One token's access to a player.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Names the session. It is not the token.' }),
      label: t.exposeString('label', {
        nullable: true,
        description: 'What a read-only or scoped token is for.',
      }),
      readOnly: t.exposeBoolean('readOnly', { description: 'It can query and subscribe, but not play.' }),
      scopes: t.exposeStringList('scopes', {
        nullable: true,
        description: 'All that it is limited to. Null if it is not.',
      }),
      isCurrent: t.boolean({
        description: "Whether this request carried the session's token. So it is false for one just made.",
        resolve: (session, _, { caller }) => isOwnSession(caller, session),
      }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it began.' }),
      expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'Using the session moves this on.' }),
    }),
  }),
);

export const SessionResult: SharedType<ResultType<SignedIn>> = defineType((builder) =>
  builder.result<SignedIn>('Session', 'A session has begun.', (t) => ({
    token: t.exposeString('token', {
      description: 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once.',
    }),
    session: t.expose('session', { type: SessionType(builder), description: 'The new session.' }),
    player: t.expose('player', { type: 'Player', description: 'Whom the token speaks for.' }),
  })),
);

export function addSessions(builder: Builder): void {
  builder.objectField('Player', 'sessions', (t) =>
    t.field({
      type: [SessionType(builder)],
      description: 'Those that have not ended or expired, oldest first.',
      extensions: { listSize: MAX_SESSIONS.full + MAX_SESSIONS.readOnly },
      resolve: liveSessions,
    }),
  );

  builder.command('createReadToken', {
    type: SessionResult(builder),
    description: `Makes a token that can read and subscribe to all that the caller can, and change nothing. At most ${MAX_SESSIONS.readOnly} at a time.`,
    args: (t) => ({
      label: t.string({ required: true, description: 'What it is for, in up to 64 characters.' }),
    }),
    key: 'none',
    resolve: (args, context) => createReadToken(context, args),
  });

  const scopes = builder.declared.scopes.map(({ name }) => name);
  builder.command('createToken', {
    type: SessionResult(builder),
    description: `Makes a token for a script, which can do only what its scopes cover. None covers the account itself. With read-only ones, at most ${MAX_SESSIONS.readOnly} at a time.`,
    args: (t) => ({
      label: t.string({ required: true, description: 'What it is for, in up to 64 characters.' }),
      scopes: t.stringList({
        required: true,
        description: 'Such as `goals:record`. `serverInfo` lists them.',
      }),
    }),
    key: 'none',
    resolve: (args, context) => createToken(context, args, scopes),
  });

  builder.command('signOut', {
    type: builder.DoneResult,
    description: 'Ends a session and its subscriptions. A guest who ends their last one cannot come back.',
    args: (t) => ({
      sessionId: t.id({
        description: 'Default: the calling session, the only one that a read-only or scoped token may end.',
      }),
    }),
    key: 'none',
    resolve: (args, context) => signOut(context, args),
  });
}
