import {
  ApiError,
  type Battle,
  type BattleKind,
  type BattleStatus,
  type BattleTurn,
  type Builder,
  badInput,
  type Context,
  defineType,
  type EnumType,
  type FieldExtensions,
  type Game,
  type Logged,
  type Pass,
  type SharedType,
} from '../../kit/index.ts';

function checkAfterTurn(afterTurn: number): number {
  if (afterTurn >= 0) return afterTurn;
  throw badInput('afterTurn', `must be 0 or more, not ${afterTurn}.`);
}

export const BattleStatusType: SharedType<EnumType<BattleStatus>> = defineType((builder) =>
  builder.enumOf('BattleStatus', 'How far a battle has come.', {
    WAITING: 'A duel that waits for its second player.',
    ACTIVE: 'Being fought.',
    OVER: 'Finished. It can still be read and replayed for a while.',
  }),
);

export function addBattles(builder: Builder): void {
  const kinds = builder.declared.battles;

  async function findBattle(game: Game, id: string): Promise<Battle | undefined> {
    const found = await Promise.all(kinds.map((kind) => kind.find(game, id)));
    return found.find((battle) => battle !== undefined);
  }

  function kindOf({ type }: Battle): BattleKind {
    const kind = kinds.find((candidate) => candidate.type === type);
    if (kind) return kind;
    throw new Error(`No feature of this server lists a kind of the type "${type}" in its \`battles\`.`);
  }

  const turnsOf = (battle: Battle): ReturnType<BattleKind['turnsOf']> => kindOf(battle).turnsOf(battle.id);

  /** Undefined too for a private one that the caller may not see. */
  async function openBattle(
    context: Context,
    id: string,
  ): Promise<{ battle: Battle; pass?: Pass } | undefined> {
    const battle = await findBattle(context.game, id);
    const kind = battle && kindOf(battle);
    const pass = await kind?.passFor?.(context, id);
    return battle && (pass || !kind?.passFor) ? { battle, pass } : undefined;
  }

  /** For a turn from a receipt that is older than cursors. One that is no longer kept gets a cursor that is EXPIRED. */
  async function findCursor(game: Game, { battleId, number }: BattleTurn): Promise<string> {
    const battle = await findBattle(game, battleId);
    const place = battle && turnsOf(battle);
    const [stored] = place ? await game.feeds.read(place.aggregate, place.log, number - 1, 1) : [];
    return stored?.number === number ? stored.cursor : `${number}.gone`;
  }

  builder.interfaceType('BattleTurn', {
    description:
      'One step of a battle, as it was then. It reads the same for every viewer, live or replayed.',
    resolveType: (turn) => turn.type,
    fields: (t) => ({
      battleId: t.exposeID('battleId', { description: 'The battle that it belongs to.' }),
      number: t.exposeInt('number', {
        description: 'Counts from 1, without gaps.',
      }),
      cursor: t.string({
        description: 'Pass it to `battleTurns` to resume.',
        resolve: (turn, _, { game }) =>
          (turn as Partial<Logged<BattleTurn>>).cursor ?? findCursor(game, turn),
      }),
      at: t.expose('at', { type: 'DateTime', description: 'When it was played.' }),
      log: t.exposeStringList('log', { description: 'What happened, a sentence a line.' }),
      isFinal: t.exposeBoolean('isFinal', { description: 'The battle ended with this turn.' }),
    }),
  });

  builder.interfaceType('Battle', {
    description:
      "A wild battle or a duel, which anyone who has its id can watch, or a raid, which is its guild's own.",
    resolveType: (battle) => battle.type,
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Pass it to `battle` or `battleTurns`.' }),
      status: t.expose('status', { type: BattleStatusType(builder), description: 'How far it has come.' }),
      turnCount: t.exposeInt('turnCount', { description: 'The number of its newest turn.' }),
      turns: t.field({
        type: ['BattleTurn'],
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
        resolve: (battle, { afterTurn, first }, { game }) => {
          if (first && first < 0) throw badInput('first', `must be 0 or more, not ${first}.`);
          const left = battle.turnCount - checkAfterTurn(afterTurn);
          const { aggregate, log } = turnsOf(battle);
          return game.feeds.read(aggregate, log, afterTurn, Math.min(left, first ?? left));
        },
      }),
    }),
  });

  builder.queryField('battle', (t) =>
    t.field({
      type: 'Battle',
      nullable: true,
      description:
        'Any battle, or null if there is none with that id, or no longer, or none that the caller may see.',
      args: { id: t.arg.id({ required: true, description: "The battle's id." }) },
      resolve: async (_, { id }, context) =>
        (await context.once(`battle ${id}`, () => openBattle(context, id)))?.battle,
    }),
  );

  builder.subscriptionField('battleTurns', (t) =>
    t.field({
      type: 'BattleTurn',
      description:
        'Every turn after `cursor` or `afterTurn`, once and in order, stored ones first. Completes with the battle. Only a raid needs a token.',
      extensions: {
        shared: true,
        resumes: { argument: 'cursor', field: 'cursor', numberArgument: 'afterTurn' },
      } satisfies FieldExtensions,
      args: {
        battleId: t.arg.id({ required: true, description: 'The battle to watch or replay.' }),
        afterTurn: t.arg.int({
          required: true,
          defaultValue: 0,
          description: 'The last turn `number` seen.',
        }),
        cursor: t.arg.string({
          description:
            'The last `cursor` seen, which overrides `afterTurn`. Unlike a number, it is EXPIRED if a failover replaced its turn.',
        }),
      },
      subscribe: async (_, { battleId, afterTurn, cursor }, context) => {
        const { feeds } = context.game;
        checkAfterTurn(afterTurn);
        const { battle, pass } = (await openBattle(context, battleId)) ?? {};
        if (!battle)
          throw new ApiError('NOT_FOUND', 'No battle has that id, or it is too old.', { field: 'battleId' });
        const { aggregate, log } = turnsOf(battle);
        const turns = await feeds.follow(aggregate, log, cursor ?? afterTurn);
        return pass ? feeds.guard(turns, pass) : turns;
      },
      resolve: (turn) => turn,
    }),
  );
}
