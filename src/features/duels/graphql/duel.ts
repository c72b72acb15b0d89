import {
  type Builder,
  defineType,
  mapPage,
  type ObjectType,
  type Page,
  publicProfile,
  type SharedType,
} from '../../../kit/index.ts';
import { characterFields } from '../../characters/index.ts';
import { asBattle, type DuelBattle } from '../duel-store.ts';
import { activeFighter, conditionsOf, type Fighter, type Move, type SideIndex } from '../field.ts';
import { finishedDuels, MAX_INVITATIONS_SHOWN, openInvitations } from '../history.ts';
import { ratingOf } from '../rating.ts';
import { ruleSets, rulesOf } from '../rule-sets.ts';
import { type Duel, fightersOf, LARGEST_TEAM, ratingChangeOf } from '../rules.ts';
import { MAX_UNFINISHED, unfinishedDuels } from '../slots.ts';
import { ConditionType, DuelRulesType, FURY, rulesFilter } from './rule-sets.ts';
import { DuelActionType, DuelEndType } from './turn.ts';

const FighterType = defineType((builder) =>
  builder.objectRef<Fighter>('Fighter').implement({
    description: "A character's copy inside one duel, as it is now. The original does not change.",
    fields: (t) => ({
      id: t.exposeID('id', { description: "Its own, not the character's. Pass it as `targetId`." }),
      ...characterFields(builder, t),
      conditions: t.field({
        type: [ConditionType(builder)],
        description: 'None in a classic duel.',
        extensions: { listSize: 2 },
        resolve: conditionsOf,
      }),
    }),
  }),
);

const DuelSide = defineType((builder) =>
  builder.objectRef<{ battle: DuelBattle; side: SideIndex; playerId: string | null }>('DuelSide').implement({
    description: 'One player, or the bot, with a team.',
    fields: (t) => ({
      player: t.field({
        type: 'Profile',
        nullable: true,
        description: 'Null for the bot.',
        resolve: ({ battle, playerId }, _, context) =>
          playerId === null
            ? null
            : (battle.profiles.find(({ id }) => id === playerId) ?? publicProfile(context, playerId)),
      }),
      isBot: t.boolean({
        description: 'Whether the server plays this side.',
        resolve: ({ playerId }) => playerId === null,
      }),
      fighters: t.field({
        type: [FighterType(builder)],
        description: 'In the order in which they act.',
        extensions: { listSize: LARGEST_TEAM },
        resolve: ({ battle, side }) => fightersOf(battle.duel, side),
      }),
      ratingChange: t.int({
        nullable: true,
        description:
          "What the result did to the player's rating. Null until the end, and in an unrated duel.",
        resolve: ({ battle, side }) => ratingChangeOf(battle.duel, side),
      }),
    }),
  }),
);

const DuelMove = defineType((builder) =>
  builder.objectRef<Move & { duel: Duel }>('DuelMove').implement({
    description: 'A move that `playDuelTurn` would accept.',
    fields: (t) => ({
      action: t.expose('action', { type: DuelActionType(builder), description: 'Pass it as `action`.' }),
      targetId: t.exposeID('targetId', { description: 'Pass it as `targetId`.' }),
      description: t.string({
        description: 'What it would do to its target, in English, short of a critical hit.',
        resolve: ({ duel, ...move }) => ruleSets[rulesOf(duel)].describeMove(duel.field, move),
      }),
    }),
  }),
);

export const DuelType: SharedType<ObjectType<DuelBattle>> = defineType((builder) =>
  builder.objectRef<DuelBattle>('Duel').implement({
    description: 'A fight in turns between two teams of characters. Public.',
    interfaces: ['Battle'],
    fields: (t) => ({
      sides: t.field({
        type: [DuelSide(builder)],
        description: "The creator's has index 0. There is no other until the duel begins.",
        extensions: { listSize: 2 },
        resolve: (battle) =>
          battle.duel.sides.map(({ playerId }, side) => ({ battle, side: side as SideIndex, playerId })),
      }),
      rules: t.field({
        type: DuelRulesType(builder),
        description: 'They never change.',
        resolve: ({ duel }) => rulesOf(duel),
      }),
      legalMoves: t.field({
        type: [DuelMove(builder)],
        description: 'All that the active fighter can do. Empty unless the duel is ACTIVE.',
        extensions: { listSize: 3 * LARGEST_TEAM },
        resolve: ({ duel }) =>
          duel.status === 'ACTIVE'
            ? ruleSets[rulesOf(duel)].legalMoves(duel.field).map((move) => ({ ...move, duel }))
            : [],
      }),
      fury: t.int({ nullable: true, description: FURY, resolve: ({ duel }) => duel.field.fury }),
      invitee: t.field({
        type: 'Profile',
        nullable: true,
        description: 'The only player who may join, if it was created with `opponentId`.',
        resolve: ({ duel }, _, context) =>
          duel.inviteeId === null ? null : publicProfile(context, duel.inviteeId),
      }),
      activeFighter: t.field({
        type: FighterType(builder),
        nullable: true,
        description: 'Whose turn it is. Null unless the duel is ACTIVE.',
        resolve: ({ duel }) => (duel.status === 'ACTIVE' ? activeFighter(duel.field) : null),
      }),
      deadline: t.field({
        type: 'DateTime',
        nullable: true,
        description: 'When the turn is passed or, while WAITING, when the duel lapses. Null once it is over.',
        resolve: ({ duel }) => duel.deadline,
      }),
      winningSide: t.int({
        nullable: true,
        description: 'An index into `sides`. Null until the end, and if nobody won.',
        resolve: ({ duel }) => duel.winningSide,
      }),
      endReason: t.field({
        type: DuelEndType(builder),
        nullable: true,
        description: 'Null until the end.',
        resolve: ({ duel }) => duel.endReason,
      }),
    }),
  }),
);

export const DuelConnection: SharedType<ObjectType<Page<DuelBattle>>> = defineType((builder) =>
  builder.connection(DuelType(builder)),
);

export function addDuels(builder: Builder): void {
  builder.objectFields('Player', (t) => ({
    duels: t.field({
      type: [DuelType(builder)],
      description: `Their unfinished duels, oldest first: ${MAX_UNFINISHED} at most.`,
      extensions: { listSize: MAX_UNFINISHED },
      resolve: async (player) => (await unfinishedDuels(player)).map((duel) => asBattle(duel)),
    }),
    duelInvitations: t.field({
      type: [DuelType(builder)],
      description: `Of the last ${MAX_INVITATIONS_SHOWN} duels that they were invited to, those that still wait. Newest first.`,
      extensions: { listSize: MAX_INVITATIONS_SHOWN },
      args: rulesFilter(builder),
      resolve: async (player, { rules }) =>
        (await openInvitations(player, rules)).map((duel) => asBattle(duel)),
    }),
    finishedDuels: t.field({
      type: DuelConnection(builder),
      description: 'Their duels that are over and still kept, the latest to be created first.',
      args: builder.pageArgs(),
      resolve: async (player, args) => mapPage(await finishedDuels(player, args), (duel) => asBattle(duel)),
    }),
    duelRating: t.int({ description: 'Their Elo rating, which starts at 1000.', resolve: ratingOf }),
  }));
}
