import type { ObjectFieldsShape } from '@pothos/core';
import { builder, type Types } from '../../../graphql/builder.ts';
import type { EventKind, PlayerEvent } from '../events.ts';
import { followEvents, PlayerUpdated } from '../service.ts';

const PlayerEventType = builder.interfaceRef<PlayerEvent>('PlayerEvent').implement({
  description:
    'Something that happened to the caller, with its facts as they were then. New kinds may be added.',
  resolveType: (event) => event.type,
  fields: (t) => ({
    sequence: t.expose('sequence', { type: 'SafeInt', description: 'Counts from 1, without gaps.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
    message: t.exposeString('message', { description: 'The event as a sentence.' }),
    idempotencyKey: t.exposeString('idempotencyKey', {
      nullable: true,
      description: 'Of the mutation that caused it, so that a client can recognise its own.',
    }),
  }),
});

/** Fields of one name must have one type across all events, and hold no live entity. */
export function eventType<Facts extends object>(
  kind: EventKind<Facts>,
  description: string,
  fields: ObjectFieldsShape<Types, Facts>,
): void {
  builder.objectRef<PlayerEvent>(kind.name).implement({
    description,
    interfaces: [PlayerEventType],
    fields: fields as unknown as ObjectFieldsShape<Types, PlayerEvent>,
  });
}

eventType(PlayerUpdated, 'The name or the time zone changed.', (t) => ({
  playerName: t.exposeString('playerName', { description: 'The name after the change.' }),
  timeZone: t.exposeString('timeZone', { description: 'The time zone after the change.' }),
}));

builder.subscriptionField('playerEvents', (t) =>
  t.field({
    type: PlayerEventType,
    description: "The caller's own events, each once and in order. Needs a token.",
    args: {
      after: t.arg({
        type: 'SafeInt',
        description:
          'The last `sequence` seen; without it, from now. The last 1,000 events are kept: an older point, or one ahead of the log, is EXPIRED.',
      }),
    },
    subscribe: (_, { after }, context) => followEvents(context, after),
    resolve: (event) => event,
  }),
);
