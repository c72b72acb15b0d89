import {
  act,
  actOn,
  type Context,
  chanceOf,
  findPlayer,
  type Game,
  type ItemAddress,
  invalid,
  isUnavailable,
  type Keyed,
  profileOf,
  Refusal,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { addressOf, ownCharacter } from '../characters/index.ts';
import type { Challenge, Entrant } from './challenge.ts';
import {
  asBattle,
  type DuelBattle,
  duelAggregate,
  duelPart,
  loadDuel,
  newDuelId,
  saveStep,
} from './duel-store.ts';
import type { Move } from './field.ts';
import { makeRoom } from './informing.ts';
import { settleSlot } from './matching.ts';
import { ratingOf } from './rating.ts';
import { duelNotOpen } from './refusals.ts';
import { type RuleSetName, rulesOf } from './rule-sets.ts';
import {
  checkMayJoin,
  type Duel,
  decline,
  forfeit,
  join,
  LARGEST_TEAM,
  play,
  type Step,
  type Timing,
  withdraw,
} from './rules.ts';
import { timingOf } from './settings.ts';
import { reviewSlot } from './slot-review.ts';
import { reservationFor, reserveSlot } from './slots.ts';

export interface Dueled {
  duel: DuelBattle;
}

type DuelArgs = Keyed & { duelId: string };
type Rule = (duel: Duel, playerId: string, timing: Timing) => Step;

/** A duel's state, its first turn, the turns that deadlines pass, and its place in its players' histories. */
const DUEL_BYTES = 8 * 1024;

type TeamArgs = Keyed & { characterIds: string[]; rules: RuleSetName };

/** The first release knew no `rules`, and a repeat of its request must still be the same request. */
function asReleased<Args extends TeamArgs>(args: Args): Args | Omit<Args, 'rules'> {
  const { rules, ...others } = args;
  return rules === 'CLASSIC' ? others : args;
}

export function createDuel(
  context: Context,
  args: TeamArgs & { opponentId?: string | null; againstBot: boolean },
): Promise<Dueled> {
  return enter(context, 'createDuel', args, {
    inviteeId: args.opponentId ?? null,
    againstBot: args.againstBot,
  });
}

export function findDuel(context: Context, args: TeamArgs): Promise<Dueled> {
  return enter(context, 'findDuel', args, { inviteeId: null, againstBot: false, isQuick: true });
}

/** The slot and the receipt are one commit, and the duel follows from the slot: a retry finds the same id. */
async function enter(
  context: Context,
  name: string,
  args: TeamArgs,
  terms: Pick<Challenge, 'inviteeId' | 'againstBot' | 'isQuick'>,
): Promise<Dueled> {
  const { game } = context;
  const { characterIds, rules } = args;
  const { outcome: duelId, view: player } = await act(context, {
    name,
    args: asReleased(args),
    storesLater: DUEL_BYTES,
    prefetch: teamAddresses(characterIds),
    decide: async (tx) => {
      const creator = await entrantOf(tx, characterIds);
      if (terms.inviteeId !== null) await checkInvitee(game, tx, terms.inviteeId, terms.againstBot);
      const firstSide = chanceOf(tx)() < 0.5 ? 0 : 1;
      const tactics = rules === 'CLASSIC' ? {} : { rules, seed: chanceOf(tx)() };
      const id = newDuelId();
      await makeRoom(tx);
      reserveSlot(tx, id, {
        ...reservationFor({ ...terms, ...tactics, creator, firstSide, rating: ratingOf(tx) }),
        idempotencyKey: tx.idempotencyKey,
      });
      return id;
    },
  });
  const duel = await settleSlot(player, duelId);
  if (duel && duel.id !== duelId) await reviewSlot(game, player.id, duelId).catch(leaveToTask);
  return answer(duel);
}

/** A failover has lost the join on which a refusal rested. That may have been this very one's first try. */
class Reopened extends Error {}

export async function joinDuel(context: Context, args: DuelArgs & TeamArgs): Promise<Dueled> {
  const { game } = context;
  const { duelId, characterIds } = args;
  let playerId: string | undefined;
  let seen: Duel | undefined;
  let rule: Rule;
  try {
    // Without the key: the duel may yet refuse, and a refusal leaves no receipt.
    const { outcome, view } = await act(context, {
      name: 'joinDuel',
      args: {},
      prefetch: teamAddresses(characterIds),
      async decide(tx) {
        seen = await loadDuel(game, duelId);
        return reserveToJoin(tx, existing(seen), args);
      },
    });
    playerId = view.id;
    rule = (duel, _, timing) => join(duel, outcome.entrant, outcome.ratings, timing);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The repeat of a join that worked is refused here too, so the receipts are asked first.
    rule = ({ status }) => {
      throw status === 'WAITING' && seen && seen.status !== status ? new Reopened() : error;
    };
  }
  try {
    return await command(context, { name: 'joinDuel', args: asReleased(args), isCounted: true }, rule);
  } catch (error) {
    if (error instanceof Reopened) return joinDuel(context, args);
    if (error instanceof Refusal && playerId) await reviewSlot(game, playerId, duelId).catch(leaveToTask);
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

export function withdrawDuel(context: Context, args: DuelArgs): Promise<Dueled> {
  return command(context, { name: 'withdrawDuel', args }, withdraw);
}

export function declineDuel(context: Context, args: DuelArgs): Promise<Dueled> {
  return command(context, { name: 'declineDuel', args }, decline);
}

async function command(
  context: Context,
  mutation: { name: string; args: DuelArgs; isCounted?: boolean },
  rule: Rule,
): Promise<Dueled> {
  const { view } = await actOn(context, duelAggregate(mutation.args.duelId), {
    ...mutation,
    decide: (tx, player) => saveStep(tx, rule(existing(tx.part(duelPart)), player.id, timingOf(tx))),
  });
  return answer(view.part(duelPart));
}

function answer(duel: Duel | undefined): Dueled {
  return { duel: asBattle(existing(duel)) };
}

/** The answer stands whether or not the store frees the slot now. */
function leaveToTask(error: unknown): void {
  if (!isUnavailable(error)) throw error;
}

function noSuchDuel(): Refusal {
  return refuse.notFound('No duel has that id, or it is too old.', 'duelId');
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

async function checkInvitee(
  game: Game,
  creator: View,
  inviteeId: string,
  againstBot: boolean,
): Promise<void> {
  if (againstBot) throw invalid('opponentId', 'cannot be given with `againstBot`. Leave one of them out.');
  if (inviteeId === creator.id)
    throw invalid('opponentId', 'must be another player. To play alone, use `againstBot`.');
  if (!(await findPlayer(game, inviteeId))) throw refuse.notFound('No player has that id.', 'opponentId');
}

async function reserveToJoin(
  tx: Transaction,
  duel: Duel,
  { duelId, characterIds, rules }: DuelArgs & TeamArgs,
): Promise<{ entrant: Entrant; ratings: [number, number] }> {
  const entrant = await entrantOf(tx, characterIds);
  checkMayJoin(duel, tx.id, characterIds.length);
  if (rulesOf(duel) !== rules)
    throw duelNotOpen(`This duel is ${rulesOf(duel)}. Pass that as \`rules\` to join it.`, 'rules');
  const creator = await findPlayer(tx.game, duel.sides[0]?.playerId ?? '');
  if (!creator) throw duelNotOpen("This duel's creator has left the game. Join another.", 'duelId');
  await makeRoom(tx);
  reserveSlot(tx, duelId, {});
  return { entrant, ratings: [ratingOf(creator), ratingOf(tx)] };
}
