import * as kit from 'tallgrass';
import { z } from 'zod';
import {
  columnFull,
  drop,
  gameNotOpen,
  join,
  newTable,
  runOutOfTime,
  type Step,
  type Table,
} from './rules.js';

type Turn = kit.BattleTurn & { column?: number };

const tables = kit.defineAggregate('connectFour');
const tablePart = kit.definePart<Table>('connectFourTable');
const turns = kit.defineLog<Turn>('connectFourTurns');
const deadline = kit.defineTask('connectFourDeadline');
const clearAway = kit.defineTask('connectFourClearAway');
const opened = kit.defineMessage<Table>('connectFourOpened', tables);
const won = kit.defineMessage<{ gameId: string }>('connectFourWon', kit.playerAggregate);
const Won = kit.defineEvent<{ gameId: string; prize: number }>('ConnectFourWon');
const wins = kit.defineBoard('CONNECT_FOUR_WINS', 'Games of Connect Four won.');
const rules = kit.defineRules(
  'connectFour',
  z.strictObject({ turnSeconds: z.number().positive().default(60), prize: z.int().min(0).default(50) }),
);

function tableIn(view: kit.View): Table {
  const table = view.part(tablePart);
  if (!table) throw kit.refuse.notFound('No game has that id, or it is too old.', 'id');
  return table;
}

function setUp(tx: kit.Transaction, table: Table) {
  tx.set(tablePart, table);
  tx.schedule(deadline, null, 10 * kit.MINUTE);
}

/** Saves a step with all that follows from it: a turn for spectators, the next deadline, and the prize. */
function play(tx: kit.Transaction, { table, line, column }: Step) {
  const isFinal = table.status === 'OVER';
  const facts = { type: 'ConnectFourTurn', battleId: table.id, at: tx.now, log: [line], isFinal, column };
  const turn = tx.append(turns, (number) => ({ ...facts, number }), isFinal);
  const game = { ...table, turnCount: turn.number };
  tx.set(tablePart, game);
  if (isFinal) {
    tx.cancel(deadline);
    tx.schedule(clearAway, null, 7 * kit.DAY);
  } else tx.schedule(deadline, null, tx.game.rules.of(rules).turnSeconds * kit.SECOND);
  if (table.winnerId) tx.send(won, table.winnerId, { gameId: table.id });
  return { game };
}

function payPrize(tx: kit.Transaction, { gameId }: { gameId: string }) {
  const { prize } = tx.game.rules.of(rules);
  kit.addCoins(tx, prize);
  kit.setStanding(tx, wins, (kit.standingOf(tx, wins) ?? 0) + 1);
  kit.emit(tx, Won, `You win ${prize} coins at Connect Four!`, { gameId, prize });
}

function schema(builder: kit.Builder) {
  const Game = builder.objectRef<Table>('ConnectFour').implement({
    description: 'A game of Connect Four.',
    interfaces: ['Battle'],
    fields: (t) => ({
      players: t.field({
        type: ['Profile'],
        description: 'Red, then Yellow.',
        resolve: ({ playerIds }, _, context) => playerIds.map((id) => kit.publicProfile(context, id)),
      }),
      columns: t.stringList({
        description: 'Each from the bottom up, as R and Y.',
        resolve: ({ columns }) => columns.map((discs) => discs.map((side) => 'RY'[side]).join('')),
      }),
      winnerId: t.exposeID('winnerId', { nullable: true }),
    }),
  });
  builder.objectRef<Turn>('ConnectFourTurn').implement({
    interfaces: ['BattleTurn'],
    fields: (t) => ({ column: t.exposeInt('column', { nullable: true }) }),
  });
  builder.event(Won, 'The player won a game.', (t) => ({
    gameId: t.exposeID('gameId'),
    prize: t.exposeInt('prize'),
  }));
  const type = builder.result<{ game: Table }>('ConnectFour', 'A game has moved on.', (t) => ({
    game: t.expose('game', { type: Game }),
  }));

  builder.command('openConnectFour', {
    description: 'Opens a game, which waits ten minutes for whoever is given its id.',
    type,
    decide(tx) {
      const game = newTable(kit.randomId(), tx.id);
      tx.send(opened, game.id, game);
      return { game };
    },
  });
  builder.command('joinConnectFour', {
    description: 'Joins a game as Yellow.',
    type,
    args: (t) => ({ id: t.id({ required: true }) }),
    on: ({ id }) => tables(id),
    decide: (tx, _, caller) => play(tx, join(tableIn(tx), caller.id)),
  });
  builder.command('dropDisc', {
    description: 'Drops a disc in a column, from 0 to 6.',
    type,
    args: (t) => ({ id: t.id({ required: true }), column: t.int({ required: true }) }),
    on: ({ id }) => tables(id),
    decide: (tx, { column }, caller) => play(tx, drop(tableIn(tx), caller.id, column)),
  });
}

export const connectFour = kit.defineFeature({
  name: 'connectFour',
  needs: [kit.builtIn.accounts, kit.builtIn.battles, kit.builtIn.rankings],
  stores: [tables, tablePart, turns],
  refusals: [columnFull, gameNotOpen],
  rules,
  boards: [wins],
  battles: [
    {
      type: 'ConnectFour',
      find: async (game, id) => (await game.aggregates.view(tables(id))).part(tablePart),
      turnsOf: (id) => ({ aggregate: tables(id), log: turns }),
    },
  ],
  handlers: [
    kit.on(opened, setUp),
    kit.on(deadline, (tx) => play(tx, runOutOfTime(tableIn(tx)))),
    kit.on(won, payPrize),
    kit.on(clearAway, (tx) => tx.erase()),
  ],
  schema,
});
