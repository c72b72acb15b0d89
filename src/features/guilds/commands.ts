import {
  type Action,
  act,
  actOn,
  type Context,
  checkName,
  checkTimeZone,
  findPlayer,
  type Keyed,
  profileOf,
  Refusal,
  randomId,
  refuse,
  type Transaction,
  unavailable,
  type View,
} from '../../kit/index.ts';
import { remembered, type ShownGuild, shownAfter } from './access.ts';
import { newCode, newWallToken, readCode } from './codes.ts';
import {
  guildAggregate,
  guildIdOf,
  guildOfMember,
  guildPart,
  membershipChanged,
  ownerIdOf,
  saveGuild,
} from './guild-store.ts';
import { foundGuild, guildIdsOf, hasRoomFor, release, reserve } from './membership.ts';
import { notOwner } from './refusals.ts';
import { checkMember, type Guild, join, leave, noSuchCode, tooManyGuilds } from './rules.ts';
import { guildRules } from './settings.ts';

type Answer = Promise<{ guild: ShownGuild }>;
type OnGuild = Keyed & { guildId: string };

export async function createGuild(
  context: Context,
  args: Keyed & { name: string; timeZone?: string | null },
): Answer {
  const { outcome, view } = await act(context, {
    name: 'createGuild',
    args,
    decide(tx) {
      const { timeZone, sandbox } = profileOf(tx);
      const guild: Guild = {
        id: randomId(),
        name: checkName('name', args.name),
        timeZone: checkTimeZone(args.timeZone ?? timeZone),
        isSandbox: sandbox,
        ownerId: tx.id,
        memberIds: [tx.id],
        code: newCode(),
      };
      if (!hasRoomFor(tx, guild.id)) throw tooManyGuilds();
      foundGuild(tx, guild);
      return guild;
    },
  });
  // A change that changes nothing waits until what it read is safe. So the code works once it has been shown.
  const made = await context.game.aggregates.run(guildAggregate(outcome.id), {
    decide: (tx) => !!tx.part(guildPart),
  });
  if (!made.outcome && guildIdsOf(view).includes(outcome.id))
    throw unavailable(new Error('A new guild has not been stored yet.'));
  return shownAfter(context.game, view.id, outcome, made.view);
}

export async function joinGuild(context: Context, args: Keyed & { code: string }): Answer {
  const code = readCode(args.code);
  // This step refuses nothing, since only the next looks for the receipt.
  const { outcome: place, view: caller } = await act(context, {
    name: 'joinGuild',
    args: {},
    async decide(tx) {
      const guildId = await guildIdOf(tx.game, code);
      const hasRoom = guildId !== undefined && hasRoomFor(tx, guildId);
      if (hasRoom) reserve(tx, guildId);
      return { guildId: guildId ?? '', hasRoom };
    },
  });
  const { guildId, hasRoom } = place;
  const giveUpPlace = (): Promise<unknown> =>
    context.game.aggregates.run(caller.aggregate, { decide: (tx) => release(tx, guildId) });
  const { outcome, view } = await actOn(context, guildAggregate(guildId), {
    name: 'joinGuild',
    args,
    isCounted: true,
    async decide(tx, player) {
      const before = tx.part(guildPart);
      if (before?.code !== code) throw noSuchCode();
      if (!hasRoom) throw tooManyGuilds();
      const { maxMembers } = tx.game.rules.of(guildRules);
      const guild = join(before, { id: player.id, isSandbox: profileOf(player).sandbox }, maxMembers);
      if (guild === before) tx.send(membershipChanged, player.id, { guildId, guildName: guild.name });
      await saveGuild(tx, guild);
      return remembered(guild);
    },
  }).catch(async (error: unknown) => {
    if (error instanceof Refusal && hasRoom) await giveUpPlace();
    throw error;
  });
  // A repeat, after they have left.
  if (hasRoom && !view.part(guildPart)?.memberIds.includes(caller.id)) await giveUpPlace();
  return shownAfter(context.game, caller.id, outcome, view);
}

export async function leaveGuild(context: Context, args: OnGuild): Promise<{ id: string }> {
  await actOn(context, guildAggregate(args.guildId), {
    name: 'leaveGuild',
    args,
    decide: (tx, player) => saveGuild(tx, leave(guildOfMember(tx, player.id), player.id)),
  });
  return { id: args.guildId };
}

/** A command of any member, which answers with the guild. */
export async function actOnGuild(
  context: Context,
  action: Action & { args: OnGuild; decide(tx: Transaction, guild: Guild, player: View): unknown },
): Answer {
  const { outcome, view, player } = await actOn(context, guildAggregate(action.args.guildId), {
    ...action,
    async decide(tx, caller) {
      await action.decide(tx, guildOfMember(tx, caller.id), caller);
      return remembered(tx.part(guildPart) as Guild);
    },
  });
  return shownAfter(context.game, player.id, outcome, view);
}

async function checkOwner(tx: Transaction, guild: Guild, player: View): Promise<void> {
  const isOwner = guild.ownerId === player.id || (await ownerIdOf(tx.game, guild)) === player.id;
  if (!isOwner) throw notOwner("Only the guild's owner can do that. Ask them.", 'guildId');
}

function actAsOwner(
  context: Context,
  name: string,
  args: OnGuild,
  change: (guild: Guild, owner: View) => Guild | Promise<Guild>,
): Answer {
  return actOnGuild(context, {
    name,
    args,
    async decide(tx, guild, player) {
      await checkOwner(tx, guild, player);
      await saveGuild(tx, await change(guild, player));
    },
  });
}

export function removeMember(context: Context, args: OnGuild & { playerId: string }): Answer {
  return actAsOwner(context, 'removeGuildMember', args, (guild, owner) => {
    if (args.playerId === owner.id)
      throw refuse.invalidInput('You cannot remove yourself. Leave the guild instead.', 'playerId');
    return leave(guild, checkMember(guild, args.playerId)) as Guild;
  });
}

export function handOver(context: Context, args: OnGuild & { playerId: string }): Answer {
  return actAsOwner(context, 'handOverGuild', args, async (guild, { game }) => {
    const ownerId = checkMember(guild, args.playerId);
    if (await findPlayer(game, ownerId)) return { ...guild, ownerId };
    throw refuse.notFound('That member is banned, or has been deleted. Choose another.', 'playerId');
  });
}

export function resetCode(context: Context, args: OnGuild): Answer {
  return actAsOwner(context, 'resetJoinCode', args, (guild) => ({
    ...guild,
    code: newCode(),
    lastCode: guild.code,
  }));
}

export async function createWallToken(context: Context, { guildId }: OnGuild): Promise<{ token: string }> {
  const { token, hash } = newWallToken();
  await actAsOwner(context, 'createWallToken', { guildId }, (guild, owner) => ({
    ...guild,
    wall: { hash, makerId: owner.id },
  }));
  return { token };
}
