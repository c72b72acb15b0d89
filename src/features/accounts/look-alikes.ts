import {
  type AggregateKind,
  type Collection,
  defineAggregate,
  defineCollection,
  type Game,
  type Refusal,
  type View,
} from '../../kit/index.ts';
import { usernameKey } from './account.ts';
import { type Claim, claimOn } from './claim.ts';
import { usernameTaken } from './refusals.ts';
import { isPlain, lookKeys, respellings } from './spelling.ts';

// The usernames that look alike are listed together. The list only says where to look: a name is taken if it is claimed.

/** By a `lookKeys`. */
export const looksAggregate: AggregateKind = defineAggregate('usernameLooks');
/** By `usernameKey`. */
export const lookAlikes: Collection<1> = defineCollection('lookAlikes');

/** Any one is enough, and few are stale. */
const LOOKED_AT = 10;

const looksTaken = (): Refusal =>
  usernameTaken('That username looks like one that is taken. Choose another.', 'username');

async function isAnyAnothers(game: Game, keys: readonly string[], playerId: string): Promise<boolean> {
  const claims = await Promise.all(keys.map((key) => claimOn(game, key)));
  return claims.some((claim) => claim && claim.playerId !== playerId);
}

async function listed(list: View): Promise<string[]> {
  return (await list.range(lookAlikes, { limit: LOOKED_AT })).map(([key]) => key);
}

/** Refuses a name that looks like another player's. It writes nothing, so it can come before the claim. */
export async function checkLooks(game: Game, username: string, playerId: string): Promise<void> {
  if (isPlain(username)) return;
  const lists = await Promise.all(
    lookKeys(username).map(async (look) => listed(await game.aggregates.view(looksAggregate(look)))),
  );
  // The names of the first release are on no list, so those that it could be taken for are asked for by name.
  const keys = new Set([...lists.flat(), ...respellings(username).map(usernameKey)]);
  keys.delete(usernameKey(username));
  if (await isAnyAnothers(game, [...keys], playerId)) throw looksTaken();
}

/** Lists a name that has been claimed. If it `mayRefuse`, then of two look-alikes that race the second is refused. */
export async function noteLooks(
  game: Game,
  key: string,
  { playerId, looks = [] }: Claim,
  mayRefuse: boolean,
): Promise<void> {
  for (const look of looks) {
    await game.aggregates.run(looksAggregate(look), {
      decide: async (tx) => {
        if (mayRefuse && (await isAnyAnothers(game, await listed(tx), playerId))) throw looksTaken();
        tx.put(lookAlikes, key, 1);
      },
    });
  }
}

export async function forgetLooks(game: Game, key: string, { looks = [] }: Claim): Promise<void> {
  for (const look of looks) {
    await game.aggregates.run(looksAggregate(look), {
      decide: async (tx) => {
        const keys = await listed(tx);
        if (keys.some((other) => other !== key)) tx.delete(lookAlikes, key);
        else if (keys.length > 0) tx.erase();
      },
    });
  }
}
