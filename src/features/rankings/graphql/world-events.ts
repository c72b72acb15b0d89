import { type Builder, publicProfile, type WorldEvent, watchWorldEvents } from '../../../kit/index.ts';

export function addWorldEvents(builder: Builder): void {
  const kinds = builder.declared.worldEvents.map(({ name, description }) => [name, description] as const);
  const WorldEventKindType = builder.enumOf(
    'WorldEventKind',
    'What a world event tells of.',
    Object.fromEntries(kinds),
  );

  const WorldEventType = builder.objectRef<WorldEvent>('WorldEvent').implement({
    description: 'Something that has just happened, as anyone may hear of it.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Unique, and the same for every listener.' }),
      kind: t.expose('kind', { type: WorldEventKindType, description: 'What happened.' }),
      at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
      message: t.exposeString('message', { description: 'A sentence, with no text that a player wrote.' }),
      player: t.field({
        type: 'Profile',
        nullable: true,
        description: 'Whom it is about. For a duel: the player who won, or else its creator.',
        resolve: ({ playerId }, _, context) => (playerId ? publicProfile(context, playerId) : null),
      }),
      battleId: t.exposeID('battleId', {
        nullable: true,
        description: 'The battle to watch, if there is one.',
      }),
    }),
  });

  builder.subscriptionField('worldEvents', (t) =>
    t.field({
      type: WorldEventType,
      description:
        'Encounters, catches, duels and completed goals. Public, and live only: nothing is replayed.',
      extensions: { shared: true },
      subscribe: (_, __, { game }) => watchWorldEvents(game),
      resolve: (event) => event,
    }),
  );
}
