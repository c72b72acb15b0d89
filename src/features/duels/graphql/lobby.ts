import { builder } from '../../../graphql/builder.ts';
import { connectionType, firstArg, pageArgs, pageSize } from '../../../graphql/paging.ts';
import { BattleStatusType } from '../../battles/types.ts';
import { asBattle } from '../duel-store.ts';
import { lobbyPage, watchLobby } from '../lobby.ts';
import { DuelType } from './duel.ts';

const DuelConnection = connectionType(DuelType);

const statusArg = () =>
  builder.args((t) => ({
    status: t.field({
      type: BattleStatusType,
      required: true,
      description: 'WAITING to join one, ACTIVE to watch, OVER to replay.',
    }),
  }));

builder.queryField('duels', (t) =>
  t.field({
    type: DuelConnection,
    description:
      "The lobby, latest to reach the status first. It leaves out sandbox players' duels, and invitations until they are taken up. Public.",
    args: { ...statusArg(), ...pageArgs() },
    resolve: (_, args, { game }) => lobbyPage(game, args.status, args),
  }),
);

builder.subscriptionField('duels', (t) =>
  t.field({
    type: [DuelType],
    description:
      'The top of the lobby at once, then again whenever it has changed, at most a few times a second. Public.',
    extensions: { shared: true },
    args: { ...statusArg(), ...firstArg() },
    subscribe: (_, { status, first }, { game }) => watchLobby(game, status, pageSize(first)),
    resolve: (listings, _, { game }) => listings.map(({ duel, profiles }) => asBattle(game, duel, profiles)),
  }),
);
