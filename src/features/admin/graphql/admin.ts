import {
  type AuditEntry,
  auditPage,
  type Builder,
  coinsOf,
  isBanned,
  isGone,
  isSearchComplete,
  playerAggregate,
  profileOf,
  searchPlayers,
  type View,
} from '../../../kit/index.ts';
import { usernameOf } from '../../accounts/index.ts';

export function addAdmin(builder: Builder): void {
  const ManagedPlayer = builder.objectType('ManagedPlayer', {
    description: 'What the operator may know of a player. Their goals are no part of it.',
    fields: (t) => ({
      id: t.exposeID('id', { description: "The player's id." }),
      name: t.string({ description: 'Shown to others.', resolve: (player) => profileOf(player).name }),
      username: t.string({ nullable: true, description: 'Null until they register.', resolve: usernameOf }),
      isBanned: t.boolean({ description: 'Whether they are banned.', resolve: isBanned }),
      isSandbox: t.boolean({
        description: 'Made with a seed.',
        resolve: (player) => profileOf(player).sandbox,
      }),
      coins: t.field({ type: 'SafeInt', description: 'Their balance.', resolve: coinsOf }),
    }),
  });

  const AuditEntryType = builder.objectRef<AuditEntry>('AuditEntry').implement({
    description: 'One thing that the operator did.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Unique.' }),
      at: t.expose('at', { type: 'DateTime', description: 'When.' }),
      action: t.exposeString('action', { description: 'The mutation, such as `adminBanPlayer`.' }),
      playerId: t.exposeID('playerId', {
        nullable: true,
        description: 'Whom it was done to, if to a player.',
      }),
      player: t.field({
        type: 'ManagedPlayer',
        nullable: true,
        description: 'That player as they are now. Null once they are deleted.',
        async resolve({ playerId }, _, context): Promise<View | undefined> {
          if (!playerId) return undefined;
          const player = await context.once(`managed ${playerId}`, () =>
            context.game.aggregates.view(playerAggregate(playerId)),
          );
          return isGone(player) ? undefined : player;
        },
      }),
      reason: t.exposeString('reason', { nullable: true, description: 'As the operator gave it.' }),
      details: t.exposeString('details', {
        nullable: true,
        description: 'Such as the amount, or the new name.',
      }),
    }),
  });

  const [Players, Entries] = [builder.connection(ManagedPlayer), builder.connection(AuditEntryType)];
  builder.objectType('Admin', {
    description: 'What only the operator sees.',
    fields: (t) => ({
      players: t.field({
        type: Players,
        description: 'Newest first, with banned and sandbox players.',
        args: {
          text: t.arg.string({
            description:
              'An id, or the start of a name or username, in any case and with or without accents. Default: all.',
          }),
          ...builder.pageArgs(),
        },
        async resolve(_, args, context) {
          await context.once('search complete', () => isSearchComplete(context.game));
          return searchPlayers(context.game, args.text?.trim() ?? '', args);
        },
      }),
      isSearchComplete: t.boolean({
        description:
          'False while the players of an older release are still being listed. Their ids are found anyway.',
        resolve: (_, __, context) => context.once('search complete', () => isSearchComplete(context.game)),
      }),
      auditLog: t.field({
        type: Entries,
        description: 'All that the operator has done, newest first.',
        args: builder.pageArgs(),
        resolve: (_, args, { game }) => auditPage(game, args),
      }),
    }),
  });

  builder.queryField('admin', (t) =>
    t.field({
      type: 'Admin',
      description: 'For the operator. Needs `Authorization: Bearer ADMIN_KEY`.',
      extensions: { admin: true },
      resolve: () => ({}),
    }),
  );
}
