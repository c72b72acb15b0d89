import type { ObjectFieldsShape } from '@pothos/core';
import { credentialOf, viewer } from '../core/players/access.ts';
import { type EventKind, type PlayerEvent, playerEvents } from '../core/players/events.ts';
import { eventsCoveredBy } from '../core/players/scopes.ts';
import { sessions } from '../core/players/sessions.ts';
import { engineOf } from '../engine/engine.ts';
import { badInput } from '../kernel/errors.ts';
import type { Logged } from '../realtime/log.ts';
import { filtered } from '../realtime/polled.ts';
import type { Builder, FieldExtensions, Types } from './builder.ts';

/** Adds `playerEvents`, and returns the function that adds a kind of event to it. */
export function addPlayerEvents(builder: Builder): Builder['event'] {
  const known = new Set<string>();
  const PlayerEventType = builder.interfaceRef<Logged<PlayerEvent>>('PlayerEvent').implement({
    description:
      'Something that happened to the caller, with its facts as they were then. New kinds may be added.',
    resolveType: ({ type }) => (known.has(type) ? type : 'UnknownEvent'),
    fields: (t) => ({
      sequence: t.expose('sequence', {
        type: 'SafeInt',
        description: 'Counts from 1, without gaps unless the token has scopes.',
      }),
      cursor: t.exposeString('cursor', { description: 'Pass it to `playerEvents` to resume.' }),
      at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
      message: t.exposeString('message', { description: 'The event as a sentence.' }),
      idempotencyKey: t.exposeString('idempotencyKey', {
        nullable: true,
        description: 'Of the mutation that caused it, so that a client can recognise its own.',
      }),
    }),
  });

  builder.objectRef<Logged<PlayerEvent>>('UnknownEvent').implement({
    description:
      'An event of a feature that this server has switched off. It reads in full again once that is on.',
    interfaces: [PlayerEventType],
    fields: (t) => ({ originalType: t.exposeString('type', { description: 'The name of its own type.' }) }),
  });

  builder.subscriptionField('playerEvents', (t) =>
    t.field({
      type: PlayerEventType,
      description:
        "The caller's own events, each once and in order. Needs a token. One with scopes gets only what they cover.",
      extensions: {
        resumes: {
          argument: 'cursor',
          field: 'cursor',
          numberArgument: 'after',
          newest: '{ me { cursor } }',
        },
      } satisfies FieldExtensions,
      args: {
        after: t.arg({
          type: 'SafeInt',
          description:
            'The last `sequence` seen; without it, from now. The last 1,000 events are kept: an older point, or one ahead of the log, is EXPIRED.',
        }),
        cursor: t.arg.string({
          description:
            'The last `cursor` seen, which overrides `after`. Unlike a number, it is EXPIRED if a failover replaced its event.',
        }),
      },
      subscribe: async (_, { after, cursor }, context) => {
        const player = await viewer(context);
        if (after && after < 0) throw badInput('after', `must be 0 or more, not ${after}.`);
        const from = cursor ?? after ?? player.lastCursor(playerEvents);
        const feed = await engineOf(context.game).feeds.follow(player.aggregate, playerEvents, from);
        const scopes = player.peek(sessions, credentialOf(context.caller).sessionId)?.scopes;
        if (!scopes) return feed;
        const covered = eventsCoveredBy(context.game, scopes);
        return filtered(feed, ({ type }) => covered.has(type));
      },
      resolve: (event) => event,
    }),
  );

  return <Facts extends object>(
    { name }: EventKind<Facts>,
    description: string,
    fields?: ObjectFieldsShape<Types, Facts>,
  ) => {
    known.add(name);
    builder.objectRef<Logged<PlayerEvent>>(name).implement({
      description,
      interfaces: [PlayerEventType],
      fields: fields as unknown as ObjectFieldsShape<Types, Logged<PlayerEvent>>,
    });
  };
}
