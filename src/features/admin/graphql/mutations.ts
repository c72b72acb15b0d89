import {
  type AggregateName,
  type Builder,
  playerAggregate,
  setBanned,
  type Transaction,
  updatePlayer,
} from '../../../kit/index.ts';
import { beginDeletion, issueRecoveryCode, RecoveryCodeResult } from '../../accounts/index.ts';
import { boardNamed, MetricType } from '../../rankings/index.ts';
import { CoinsGranted, clearStanding, grantCoins, MOST_COINS, StandingCleared } from '../moderation.ts';

const on = ({ playerId }: { playerId: string }): AggregateName => playerAggregate(playerId);

/** The player's id, once the change is made. */
async function done(tx: Transaction, change: unknown): Promise<{ id: string }> {
  await change;
  return { id: tx.id };
}

export function addMutations(builder: Builder): void {
  const player = builder.args((t) => ({
    playerId: t.id({ required: true, description: 'Whom it is done to.' }),
  }));

  builder.adminCommand('adminRenamePlayer', {
    description: 'Changes the name that others see. The player can change it again.',
    args: (t) => ({
      ...player,
      name: t.string({ required: true, description: 'One line of up to 64 characters.' }),
    }),
    on,
    decide: (tx, { name }) => done(tx, updatePlayer(tx, { name })),
    details: ({ name }) => name.trim(),
  });

  builder.adminCommand('adminBanPlayer', {
    description:
      "Stops a player's tokens and subscriptions on every node, and hides them from boards and feeds.",
    args: () => player,
    on,
    decide: (tx) => done(tx, setBanned(tx, true)),
  });

  builder.adminCommand('adminUnbanPlayer', {
    description: 'Lifts a ban. Their tokens, standings and news all come back.',
    args: () => player,
    on,
    decide: (tx) => done(tx, setBanned(tx, false)),
  });

  builder.adminCommand('adminGrantCoins', {
    description: 'Gives a player coins. They count on no board.',
    args: (t) => ({
      ...player,
      amount: t.int({
        required: true,
        description: `Up to ${MOST_COINS.toLocaleString('en')}. Below 0, it takes coins away.`,
      }),
    }),
    on,
    decide: (tx, { amount }) => done(tx, grantCoins(tx, amount)),
    details: ({ amount }) => String(amount),
  });
  builder.event(CoinsGranted, 'The operator gave or took coins.', (t) => ({
    amount: t.exposeInt('amount', { description: 'Below 0 if they were taken.' }),
    coins: t.expose('coins', { type: 'SafeInt', description: 'The balance afterwards.' }),
  }));

  if (builder.declared.boards.length > 0) {
    builder.adminCommand('adminClearStanding', {
      description:
        'Takes a player off a board. Earned points begin again from 0, and a rating from its start.',
      args: (t) => ({
        ...player,
        metric: t.field({ type: MetricType(builder), required: true, description: 'Which board.' }),
      }),
      on,
      decide: (tx, { metric }) => done(tx, clearStanding(tx, boardNamed(builder, metric))),
      details: ({ metric }) => metric,
    });
  }
  builder.event(StandingCleared, 'The operator took the player off a board.', (t) => ({
    board: t.exposeString('board', { description: 'Its `Metric`.' }),
  }));

  builder.adminCommand('adminDeletePlayer', {
    description: 'Deletes a player and all their data, for good, as `deletePlayer` does.',
    args: () => player,
    on,
    decide: (tx) => done(tx, beginDeletion(tx)),
  });

  builder.adminCommand('adminCreateRecoveryCode', {
    type: RecoveryCodeResult(builder),
    description:
      "Makes a code with which a registered player replaces their password, within 7 days. The player's feed tells of it.",
    args: () => player,
    key: 'none',
    on,
    decide: (tx) => issueRecoveryCode(tx, true),
  });
}
