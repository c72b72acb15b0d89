import * as kit from '../../src/index.ts';

// A small feature with one of everything: players drop coins in shared jars, and a jar pays its last giver.

export const jar = kit.defineAggregate('jar');
const held = kit.definePart<number>('jarCoins');
const drops = kit.defineLog<{ at: number; number: number }>('jarDrops');
const payOut = kit.defineTask<string>('jarPayOut');
const reminder = kit.defineTask('jarReminder');
export const prize = kit.defineMessage<number>('jarPrize', kit.playerAggregate);
export const bin = kit.defineMessage<string>('jarBin', jar);
const Paid = kit.defineEvent<{ amount: number }>('JarPaid');
const takings = kit.defineBoard('JAR_TAKINGS', 'Coins taken from jars.');
const jarFull = kit.defineRefusal('JAR_FULL', 'It holds 100 coins.');

function empty(tx: kit.Transaction, playerId: string) {
  tx.send(prize, playerId, tx.part(held) ?? 0);
  tx.set(held, 0);
}

export const jars = kit.defineFeature({
  name: 'jars',
  needs: [kit.builtIn.accounts, kit.builtIn.rankings],
  stores: [jar, held, drops],
  refusals: [jarFull],
  boards: [takings],
  handlers: [
    kit.on(payOut, empty),
    kit.on(bin, (tx, playerId) => {
      tx.send(prize, playerId, 1);
      tx.erase();
    }),
    kit.on(reminder, (tx) => void kit.addCoins(tx, 1)),
    kit.on(
      prize,
      (tx, amount) => {
        kit.setStanding(tx, takings, kit.addCoins(tx, amount));
        kit.emit(tx, Paid, `A jar pays ${amount}.`, { amount });
      },
      { undelivered: (tx, amount) => tx.set(held, (tx.part(held) ?? 0) + amount) },
    ),
  ],
  schema(builder) {
    const type = builder.result<{ held: number }>('Jar', 'A jar changed.', (t) => ({
      held: t.exposeInt('held'),
    }));
    builder.event(Paid, 'A jar paid out.', (t) => ({ amount: t.exposeInt('amount') }));
    builder.command('fill', {
      type,
      args: (t) => ({ id: t.id({ required: true }) }),
      on: ({ id }) => jar(id),
      decide(tx, _, caller) {
        const coins = (tx.part(held) ?? 0) + 10;
        if (coins > 100) throw jarFull('The jar is full.');
        tx.set(held, coins);
        tx.append(drops, (number) => ({ number, at: tx.now }));
        tx.schedule(payOut, caller.id, kit.MINUTE);
        return { held: coins };
      },
    });
    builder.command('smash', {
      args: (t) => ({ id: t.id({ required: true }) }),
      on: ({ id }) => jar(id),
      decide(tx, _, caller) {
        tx.cancel(payOut);
        empty(tx, caller.id);
      },
    });
    builder.command('tip', {
      args: (t) => ({ id: t.id({ required: true }) }),
      on: ({ id }) => kit.playerAggregate(id),
      decide: (tx) => kit.emit(tx, Paid, 'A tip.', { amount: 0 }),
    });
    builder.command('remindMe', { decide: (tx) => tx.schedule(reminder, null, kit.DAY) });
    builder.queryField('jar', (t) =>
      t.int({
        nullable: true,
        args: { id: t.arg.id({ required: true }) },
        resolve: async (_, { id }, { game }) => (await game.aggregates.view(jar(id))).part(held),
      }),
    );
    const Drop = builder
      .objectRef<kit.Logged<{ number: number }>>('Drop')
      .implement({ fields: (t) => ({ number: t.exposeInt('number'), cursor: t.exposeString('cursor') }) });
    builder.subscriptionField('myDrops', (t) =>
      t.field({
        type: Drop,
        extensions: { resumes: { argument: 'after', field: 'number' } },
        args: { after: t.arg.int() },
        async *subscribe(_, { after }, context) {
          yield* await context.game.feeds.follow(jar((await kit.viewer(context)).id), drops, after ?? 0);
        },
        resolve: (drop) => drop,
      }),
    );
    builder.subscriptionField('drops', (t) =>
      t.field({
        type: Drop,
        extensions: { shared: true, resumes: { argument: 'cursor', field: 'cursor' } },
        args: { id: t.arg.id({ required: true }), cursor: t.arg.string() },
        subscribe: (_, { id, cursor }, { game }) => game.feeds.follow(jar(id), drops, cursor ?? 0),
        resolve: (drop) => drop,
      }),
    );
  },
});

export const FILL = `mutation ($id: ID!, $key: String) {
  fill(id: $id, idempotencyKey: $key) { ... on JarSuccess { held } ... on GameError { code } }
}`;
export const SMASH = `mutation ($id: ID!, $key: String) {
  smash(id: $id, idempotencyKey: $key) { ... on PlayerSuccess { player { coins } } ... on GameError { code } }
}`;
export const coinsOf = async (player) => (await player.get('{ me { coins } }')).coins;
