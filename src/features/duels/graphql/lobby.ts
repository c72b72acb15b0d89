import { type Builder, pageSize } from '../../../kit/index.ts';
import { BattleStatusType } from '../../battles/index.ts';
import { asBattle } from '../duel-store.ts';
import { lobbyPage, watchLobby } from '../lobby.ts';
import { DuelConnection, DuelType } from './duel.ts';
import { rulesFilter } from './rule-sets.ts';

export function addLobby(builder: Builder): void {
  const statusArg = builder.args((t) => ({
    status: t.field({
      type: BattleStatusType(builder),
      required: true,
      description: 'WAITING to join one, ACTIVE to watch, OVER to replay.',
    }),
  }));

  builder.queryField('duels', (t) =>
    t.field({
      type: DuelConnection(builder),
      description:
        "The lobby, latest to reach the status first. It leaves out sandbox players' duels, and invitations until they are taken up. Public.",
      args: { ...statusArg, ...rulesFilter(builder), ...builder.pageArgs() },
      resolve: (_, args, context) => lobbyPage(context, args),
    }),
  );

  builder.subscriptionField('duels', (t) =>
    t.field({
      type: [DuelType(builder)],
      description:
        'The top of the lobby at once, then again whenever it has changed, at most a few times a second. Public.',
      extensions: { shared: true },
      args: { ...statusArg, ...rulesFilter(builder), ...builder.firstArg() },
      subscribe: (_, args, { game }) => watchLobby(game, args, pageSize(args.first)),
      resolve: (listings) => listings.map(({ duel, profiles }) => asBattle(duel, profiles)),
    }),
  );
}
