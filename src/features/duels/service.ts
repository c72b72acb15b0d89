import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { ItemAddress, View } from '../../engine/view.ts';
import type { Context } from '../../graphql/context.ts';
import { isUnavailable, Refusal } from '../../kernel/errors.ts';
import { isRandomId } from '../../kernel/ids.ts';
import { invalid } from '../../kernel/input.ts';
import { addressOf, ownCharacter } from '../characters/roster.ts';
import { act, type Keyed } from '../players/access.ts';
import { chanceOf } from '../players/chance.ts';
import { playerAggregate, profileOf } from '../players/profile.ts';
import type { Move } from './combat.ts';
import {
  asBattle,
  type DuelBattle,
  duelAggregate,
  duelPart,
  isDuelId,
  loadDuel,
  newDuelId,
  saveStep,
} from './duel-store.ts';
import { inform, informPlayers, isGone, makeRoom, ratingOf } from './news.ts';
import {
  checkMayJoin,
  type Duel,
  type Entrant,
  forfeit,
  join,
  LARGEST_TEAM,
  play,
  type Step,
  type Timing,
} from './rules.ts';
import { duelOfSeat, reserveSeat } from './seats.ts';
import { timingAt } from './settings.ts';
import { reviewSeat } from './tasks.ts';

export interface Dueled {
  duel: DuelBattle;
}

type DuelArgs = Keyed & { duelId: string };
type Rule = (duel: Duel, playerId: string, timing: Timing) => Step;

/** The seat and the receipt are one commit, and the duel follows from the seat: a retry finds the same id. */
export async function createDuel(
  context: Context,
  args: Keyed & { characterIds: string[]; opponentId?: string | null; againstBot: boolean },
): Promise<Dueled> {
  const { game } = context;
  const { characterIds, opponentId: inviteeId = null, againstBot } = args;
  const { outcome: duelId, view: player } = await act(context, {
    name: 'createDuel',
    args,
    prefetch: teamAddresses(characterIds),
    decide: async (tx) => {
      const creator = await entrantOf(tx, characterIds);
      if (inviteeId !== null) await checkInvitee(game, tx, inviteeId, againstBot);
      const firstSide = chanceOf(tx)() < 0.5 ? 0 : 1;
      const id = newDuelId();
      await makeRoom(game, tx);
      reserveSeat(tx, id, {
        challenge: { creator, inviteeId, againstBot, firstSide },
        idempotencyKey: tx.idempotencyKey,
      });
      return id;
    },
  });
  return answer(game, await duelOfSeat(game, player, duelId));
}

export async function joinDuel(
  context: Context,
  args: DuelArgs & { characterIds: string[] },
): Promise<Dueled> {
  const { game } = context;
  const { duelId, characterIds } = args;
  let playerId: string | undefined;
  let rule: Rule;
  try {
    // Without the key: the duel may yet refuse, and a refusal leaves no receipt.
    const { outcome, view } = await act(context, {
      name: 'joinDuel',
      args: {},
      prefetch: teamAddresses(characterIds),
      decide: (tx) => reserveToJoin(game, tx, args),
    });
    playerId = view.id;
    rule = (duel, _, timing) => join(duel, outcome.entrant, outcome.ratings, timing);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The repeat of a join that worked is refused here too, so the receipts are asked first.
    rule = () => {
      throw error;
    };
  }
  try {
    return await command(context, { name: 'joinDuel', args, isCounted: true }, rule);
  } catch (error) {
    if (error instanceof Refusal && playerId) await reviewSeat(game, playerId, duelId).catch(leaveToTask);
    throw error;
  }
}

export function playDuelTurn(
  context: Context,
  args: DuelArgs & Move & { expectedTurn?: number | null },
): Promise<Dueled> {
  return command(context, { name: 'playDuelTurn', args }, (duel, playerId, timing) =>
    play(duel, playerId, args, args.expectedTurn ?? null, timing),
  );
}

export function forfeitDuel(context: Context, args: DuelArgs): Promise<Dueled> {
  return command(context, { name: 'forfeitDuel', args }, forfeit);
}

/**
 * Commits to the duel, then to the caller, each with a receipt. The caller's scopes the key to the player
 * across all mutations. The duel's answers a retry that finds the first commit made and the second not.
 */
async function command(
  context: Context,
  mutation: { name: string; args: DuelArgs; isCounted?: boolean },
  rule: Rule,
): Promise<Dueled> {
  const { game } = context;
  const { name, args } = mutation;
  const { idempotencyKey: key = null, ...request } = args;
  let changed: Duel | undefined;
  let informedId: string | undefined;
  const change = async (playerId: string): Promise<Duel> => {
    if (!isDuelId(args.duelId)) throw noSuchDuel();
    const { view } = await game.aggregates.run(duelAggregate(args.duelId), {
      idempotency: key === null ? undefined : { key: `${playerId} ${key}`, request: [name, request] },
      decide: (tx) => saveStep(game, tx, rule(existing(tx.part(duelPart)), playerId, timingAt(game, tx.now))),
    });
    return existing(view.part(duelPart));
  };
  try {
    const { view: player } = await act(context, {
      ...mutation,
      decide: async (tx) => {
        // `decide` runs again after a conflict, and the duel must not. Nothing waits for a player from inside
        // a duel's command, so waiting for the duel here cannot deadlock.
        changed ??= await change(tx.id);
        await inform(game, tx, changed);
      },
    });
    informedId = changed && player.id;
  } catch (error) {
    // Another request took the key between the two commits. A refusal would say that nothing has changed.
    if (!(changed && error instanceof Refusal)) throw error;
  }
  return answer(game, changed ?? (await loadDuel(game, args.duelId)), informedId);
}

async function answer(game: Game, found: Duel | undefined, informedId?: string): Promise<Dueled> {
  const duel = existing(found);
  await informPlayers(game, duel, informedId).catch(leaveToTask);
  return { duel: asBattle(game, duel) };
}

/** The outcome stands whether or not the store takes what follows from it now. */
function leaveToTask(error: unknown): void {
  if (!isUnavailable(error)) throw error;
}

function noSuchDuel(): Refusal {
  return new Refusal('NOT_FOUND', 'No duel has that id, or it is too old.', 'duelId');
}

function existing(duel: Duel | undefined): Duel {
  if (!duel) throw noSuchDuel();
  return duel;
}

function teamAddresses(characterIds: readonly string[]): ItemAddress[] {
  return characterIds.slice(0, LARGEST_TEAM).map(addressOf);
}

async function entrantOf(player: View, characterIds: readonly string[]): Promise<Entrant> {
  const size = characterIds.length;
  if (size < 1 || size > LARGEST_TEAM)
    throw invalid('characterIds', `must name 1 to ${LARGEST_TEAM} characters, not ${size}.`);
  if (new Set(characterIds).size < size) throw invalid('characterIds', 'must name each character only once.');
  const characters = await Promise.all(characterIds.map((id) => ownCharacter(player, 'characterIds', id)));
  const team = characters.map((character) => ({ name: character.name, class: character.class }));
  return { playerId: player.id, isSandbox: profileOf(player).sandbox, team };
}

async function findPlayer(game: Game, id: string): Promise<View | undefined> {
  const player = isRandomId(id) ? await game.aggregates.view(playerAggregate(id)) : undefined;
  return player && !isGone(player) ? player : undefined;
}

async function checkInvitee(
  game: Game,
  creator: View,
  inviteeId: string,
  againstBot: boolean,
): Promise<void> {
  if (againstBot) throw invalid('opponentId', 'cannot be given with `againstBot`. Leave one of them out.');
  if (inviteeId === creator.id)
    throw invalid('opponentId', 'must be another player. To play alone, use `againstBot`.');
  if (!(await findPlayer(game, inviteeId)))
    throw new Refusal('NOT_FOUND', 'No player has that id.', 'opponentId');
}

async function reserveToJoin(
  game: Game,
  tx: Transaction,
  { duelId, characterIds }: DuelArgs & { characterIds: string[] },
): Promise<{ entrant: Entrant; ratings: [number, number] }> {
  const duel = existing(await loadDuel(game, duelId));
  const entrant = await entrantOf(tx, characterIds);
  checkMayJoin(duel, tx.id, characterIds.length);
  const creator = await findPlayer(game, duel.sides[0]?.playerId ?? '');
  if (!creator)
    throw new Refusal('DUEL_NOT_OPEN', "This duel's creator has left the game. Join another.", 'duelId');
  await makeRoom(game, tx);
  reserveSeat(tx, duelId, {});
  return { entrant, ratings: [ratingOf(creator), ratingOf(tx)] };
}
