import { builder, type EnumType, enumType, type InterfaceType } from '../../graphql/builder.ts';
import { badInput } from '../../graphql/paging.ts';
import type { Battle, BattleStatus, BattleTurn } from './battle.ts';

export function checkAfterTurn(afterTurn: number): number {
  if (afterTurn >= 0) return afterTurn;
  throw badInput('afterTurn', `must be 0 or more, not ${afterTurn}.`);
}

export const BattleStatusType: EnumType<BattleStatus> = enumType(
  'BattleStatus',
  'How far a battle has come.',
  {
    WAITING: 'A duel that waits for its second player.',
    ACTIVE: 'Being fought.',
    OVER: 'Finished. It can still be read and replayed for a while.',
  },
);

export const BattleTurnType: InterfaceType<BattleTurn> = builder
  .interfaceRef<BattleTurn>('BattleTurn')
  .implement({
    description:
      'One step of a battle, as it was then. It reads the same for every viewer, live or replayed.',
    resolveType: (turn) => turn.type,
    fields: (t) => ({
      battleId: t.exposeID('battleId', { description: 'The battle that it belongs to.' }),
      number: t.exposeInt('number', {
        description: 'Counts from 1, without gaps. Pass it as `afterTurn` to resume.',
      }),
      at: t.expose('at', { type: 'DateTime', description: 'When it was played.' }),
      log: t.exposeStringList('log', { description: 'What happened, a sentence a line.' }),
      isFinal: t.exposeBoolean('isFinal', { description: 'The battle ended with this turn.' }),
    }),
  });

export const BattleType: InterfaceType<Battle> = builder.interfaceRef<Battle>('Battle').implement({
  description: 'A wild battle or a duel. Anyone who has its id can watch it.',
  resolveType: (battle) => battle.type,
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Pass it to `battle` or `battleTurns`.' }),
    status: t.expose('status', { type: BattleStatusType, description: 'How far it has come.' }),
    turnCount: t.exposeInt('turnCount', { description: 'The number of its newest turn.' }),
    turns: t.field({
      type: [BattleTurnType],
      description: 'Its turns, oldest first.',
      extensions: { listSize: 200 },
      args: {
        afterTurn: t.arg.int({
          required: true,
          defaultValue: 0,
          description: 'Only turns with a higher number.',
        }),
        first: t.arg.int({ description: 'How many to return. Default: all.' }),
      },
      resolve: (battle, { afterTurn, first }) => {
        if (first && first < 0) throw badInput('first', `must be 0 or more, not ${first}.`);
        const left = battle.turnCount - checkAfterTurn(afterTurn);
        return battle.home.entries(battle.turnLog, afterTurn, Math.min(left, first ?? left));
      },
    }),
  }),
});
