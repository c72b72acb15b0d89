import {
  addCoins,
  builtIn,
  DAY,
  defineEvent,
  defineFeature,
  definePart,
  defineRefusal,
  defineRules,
  emit,
} from 'tallgrass';
import { z } from 'zod';

const nextGiftAt = definePart<number>('nextGiftAt');
const GiftClaimed = defineEvent<{ gift: number }>('GiftClaimed');
const alreadyClaimed = defineRefusal('ALREADY_CLAIMED', 'The last gift was less than a day ago.');
const rules = defineRules('dailyGift', z.strictObject({ coins: z.int().positive().default(25) }));

export const dailyGift = defineFeature({
  name: 'dailyGift',
  needs: [builtIn.accounts],
  stores: [nextGiftAt],
  refusals: [alreadyClaimed],
  rules,
  schema(builder) {
    builder.command('claimGift', {
      description: 'Pays a few coins, once in 24 hours.',
      decide(tx) {
        if (tx.now < (tx.part(nextGiftAt) ?? 0)) throw alreadyClaimed('Come back tomorrow for another gift.');
        const gift = tx.game.rules.of(rules).coins;
        tx.set(nextGiftAt, tx.now + DAY);
        addCoins(tx, gift);
        emit(tx, GiftClaimed, `You unwrap ${gift} coins.`, { gift });
      },
    });
    builder.event(GiftClaimed, 'The player claimed a gift.', (t) => ({ gift: t.exposeInt('gift') }));
    builder.objectField('Player', 'nextGiftAt', (t) =>
      t.field({ type: 'DateTime', nullable: true, resolve: (player) => player.part(nextGiftAt) }),
    );
  },
});
