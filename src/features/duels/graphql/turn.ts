import { type Builder, defineType, type EnumType, type SharedType } from '../../../kit/index.ts';
import type { StoredTurn } from '../duel-store.ts';
import type { Condition, DuelAction } from '../field.ts';
import { type DuelEnd, fighterId, LARGEST_TEAM } from '../rules.ts';
import { ConditionType, FURY } from './rule-sets.ts';

export const DuelActionType: SharedType<EnumType<DuelAction>> = defineType((builder) =>
  builder.enumOf('DuelAction', 'What a fighter does with its turn.', {
    ATTACK: 'Hits a living enemy.',
    HEALING_LIGHT: 'A Mage spends 25 mana to heal itself or a living teammate: by 20 in a classic duel.',
    SHIELD_BASH: 'Tactical: a Warrior hits a living enemy lightly, and dazes it.',
    MARKING_SHOT: 'Tactical: an Archer hits a living enemy lightly, and marks it.',
    FIRESTORM: 'Tactical: a Mage spends 50 mana to hit a living enemy, and the others lightly.',
  }),
);

export const DuelEndType: SharedType<EnumType<DuelEnd>> = defineType((builder) =>
  builder.enumOf('DuelEnd', 'How a duel ended.', {
    KNOCKOUT: 'One side had no living fighter left.',
    FORFEIT: 'One side gave up, or its player was deleted.',
    TIMEOUT: 'One side missed three turns in a row.',
    DRAW: 'Turn 200 was played, and both sides still stood.',
    LAPSED: 'Nobody joined in time.',
    WITHDRAWN: 'Its creator took it back before anyone joined, or its invitee declined.',
  }),
);

interface FighterState {
  fighterId: string;
  side: number;
  health: number;
  mana: number | null;
  conditions: Condition[];
}

const FighterStateType = defineType((builder) =>
  builder.objectRef<FighterState>('FighterState').implement({
    description: 'A fighter after one turn. It has no `id`, so a replay leaves cached fighters alone.',
    fields: (t) => ({
      fighterId: t.exposeID('fighterId', { description: 'The id of the `Fighter`.' }),
      side: t.exposeInt('side', { description: "An index into the duel's `sides`." }),
      health: t.exposeInt('health', { description: 'Its health then.' }),
      mana: t.exposeInt('mana', {
        nullable: true,
        description: 'Its mana then; null for a class that has none.',
      }),
      conditions: t.expose('conditions', {
        type: [ConditionType(builder)],
        description: 'Its conditions then.',
        extensions: { listSize: 2 },
      }),
    }),
  }),
);

export function addTurns(builder: Builder): void {
  builder.objectRef<StoredTurn>('DuelTurn').implement({
    description: 'One turn of a duel. Turn 1 is the start.',
    interfaces: ['BattleTurn'],
    fields: (t) => ({
      duelAction: t.expose('action', {
        type: DuelActionType(builder),
        nullable: true,
        description: 'Null for the start, a missed turn, and an end without a blow.',
      }),
      actorId: t.exposeID('actorId', {
        nullable: true,
        description: 'The fighter that acted, or missed its turn.',
      }),
      targetId: t.exposeID('targetId', {
        nullable: true,
        description: 'The fighter that was hit or healed.',
      }),
      amount: t.exposeInt('amount', {
        nullable: true,
        description: 'The damage or the healing to the target, as the log gives it.',
      }),
      fury: t.exposeInt('fury', { nullable: true, description: FURY }),
      fighters: t.field({
        type: [FighterStateType(builder)],
        description: "As they stood after this turn, side 0's first.",
        extensions: { listSize: 2 * LARGEST_TEAM },
        resolve: ({ battleId, vitals }) =>
          vitals.flatMap((team, side) =>
            team.map(([health, mana, ...conditions], place) => ({
              fighterId: fighterId(battleId, side, place),
              side,
              health,
              mana,
              conditions,
            })),
          ),
      }),
      activeFighterId: t.exposeID('activeFighterId', {
        nullable: true,
        description: 'Who acts next; null at the end.',
      }),
      deadline: t.expose('deadline', {
        type: 'DateTime',
        nullable: true,
        description: 'Of the next turn; null at the end.',
      }),
      winningSide: t.exposeInt('winningSide', {
        nullable: true,
        description: 'Set on a final turn that has a winner.',
      }),
      endReason: t.expose('endReason', {
        type: DuelEndType(builder),
        nullable: true,
        description: 'Set on the final turn.',
      }),
    }),
  });
}
