import {
  type AggregateKind,
  defineAggregate,
  defineFamily,
  defineHook,
  defineIndex,
  defineMessage,
  definePart,
  digest,
  type Family,
  findPlayer,
  type Game,
  type Hook,
  type Index,
  type Message,
  type Part,
  playerAggregate,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { type Guild, noSuchGuild } from './rules.ts';

export const guildAggregate: AggregateKind = defineAggregate('guild');
export const guildPart: Part<Guild> = definePart('guild');
/** Counts the changes that watchers of the guild are sent. */
export const revisionPart: Part<number> = definePart('guildRevision');
/** An index for each code, with its guild in it. So a code changes in the guild's own commit. */
export const guildByCode: Family<Index> = defineFamily(defineIndex('guildCode'));

/** Tells a player to look whether they are in the guild. It does not say, so it may come in any order. */
export const membershipChanged: Message<{ guildId: string; guildName: string }> = defineMessage(
  'membershipChanged',
  playerAggregate,
);

/** Triggered in the commit that ends a guild. All that it holds then goes, but for its tasks. */
export const guildEnded: Hook<null> = defineHook('guildEnded');

export const subjectOf = (guildId: string): string => `guild/${guildId}`;

export async function loadGuild(game: Game, id: string): Promise<Guild | undefined> {
  return (await game.aggregates.view(guildAggregate(id), { only: [guildPart] })).part(guildPart);
}

export async function guildIdOf(game: Game, code: string): Promise<string | undefined> {
  return (await game.indexes.read(guildByCode(digest(code)), { limit: 1 }))[0]?.member;
}

/** Refuses an outsider as if there were no such guild. */
export function guildOfMember(view: View, playerId: string): Guild {
  const guild = view.part(guildPart);
  if (guild?.memberIds.includes(playerId)) return guild;
  throw noSuchGuild();
}

/** While the owner is banned, the longest-standing member who is not stands in. Lifting the ban restores the owner. */
export async function ownerIdOf(game: Game, { ownerId, memberIds }: Guild): Promise<string> {
  if (await findPlayer(game, ownerId)) return ownerId;
  return (await Promise.all(memberIds.map((id) => findPlayer(game, id)))).find(Boolean)?.id ?? ownerId;
}

/** In a guild's transaction: sends the guild to its watchers again. */
export function showChange(tx: Transaction): void {
  tx.set(revisionPart, (tx.part(revisionPart) ?? 0) + 1);
  tx.touch(subjectOf(tx.id));
}

/** Stores the guild, or with undefined ends it, and tells those who have come or gone. */
export async function saveGuild(tx: Transaction, after: Guild | undefined): Promise<void> {
  const before = tx.part(guildPart);
  if (after === before) return;
  const guildName = (after ?? (before as Guild)).name;
  for (const [id] of changesOf(before?.memberIds, after?.memberIds))
    tx.send(membershipChanged, id, { guildId: tx.id, guildName });
  const codesOf = (guild?: Guild): string[] => [guild?.code ?? [], guild?.lastCode ?? []].flat();
  for (const [code, isAdded] of changesOf(codesOf(before), codesOf(after)))
    tx.index(guildByCode(digest(code)), isAdded ? 0 : null);
  showChange(tx);
  if (after) return tx.set(guildPart, after);
  await tx.trigger(guildEnded, null);
  tx.erase();
}

function changesOf(before: string[] = [], after: string[] = []): [item: string, isAdded: boolean][] {
  return [...before, ...after].flatMap((item) =>
    before.includes(item) === after.includes(item) ? [] : [[item, after.includes(item)]],
  );
}

/** None, for a guild that has ended. */
export function memberIdsOf(guild: View): readonly string[] {
  return guild.part(guildPart)?.memberIds ?? [];
}
