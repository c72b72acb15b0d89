import {
  act,
  type Context,
  checkName,
  checkRange,
  type EventKind,
  emit,
  type Keyed,
  type Transaction,
} from '../../kit/index.ts';
import type { CharacterClass } from './classes.ts';
import {
  CharacterAttacked,
  CharacterCreated,
  CharacterDamaged,
  CharacterDeleted,
  CharacterHealed,
  CharacterRested,
  SpellCast,
  type Vitals,
} from './events.ts';
import {
  addressOf,
  findCharacter,
  newCharacterId,
  ownCharacter,
  removeCharacter,
  saveCharacter,
} from './roster.ts';
import type { Character, Effect } from './rules.ts';
import * as rules from './rules.ts';

const MAX_AMOUNT = 1_000_000;

export interface Combat {
  log: string[];
  character: Character;
  target: Character | undefined;
}

type Args = Keyed & { characterId: string };
/** The acting character's effect, then its target's. */
type Effects = [Effect] | [Effect, Effect];

async function perform(
  context: Context,
  name: string,
  args: Keyed,
  ids: readonly string[],
  decide: (tx: Transaction) => Promise<Effects>,
): Promise<Combat> {
  const { outcome, view } = await act(context, { name, args, prefetch: ids.map(addressOf), decide });
  // A repeat shows a character as it is now or, if it has been deleted since, as it was then.
  const now = async ({ character }: Effect) => (await findCharacter(view, character.id)) ?? character;
  const [own, target] = outcome;
  return {
    log: outcome.map(({ line }) => line),
    character: await now(own),
    target: target && (await now(target)),
  };
}

function vitalsOf({ id, health, mana }: Character): Vitals {
  return { characterId: id, health, mana };
}

function record(tx: Transaction, kind: EventKind<Vitals>, effect: Effect): void {
  saveCharacter(tx, effect.character);
  emit(tx, kind, effect.line, vitalsOf(effect.character));
}

function affect(
  context: Context,
  name: string,
  args: Args,
  kind: EventKind<Vitals>,
  rule: (character: Character) => Effect,
): Promise<Combat> {
  return perform(context, name, args, [args.characterId], async (tx) => {
    const effect = rule(await ownCharacter(tx, 'characterId', args.characterId));
    record(tx, kind, effect);
    return [effect];
  });
}

export function createCharacter(
  context: Context,
  args: Keyed & { name: string; class: CharacterClass },
): Promise<Combat> {
  return perform(context, 'createCharacter', args, [], async (tx) => {
    const name = checkName('name', args.name);
    const character = rules.newCharacter(await newCharacterId(tx), name, args.class);
    const line = rules.summary(character);
    saveCharacter(tx, character);
    emit(tx, CharacterCreated, line, {
      ...vitalsOf(character),
      characterName: name,
      characterClass: args.class,
    });
    return [{ character, line }];
  });
}

export function attack(context: Context, args: Args & { targetId?: string | null }): Promise<Combat> {
  const { characterId, targetId = null } = args;
  return perform(context, 'attack', args, [characterId, targetId ?? characterId], async (tx) => {
    const attacker = await ownCharacter(tx, 'characterId', characterId);
    const effects = rules.attack(
      attacker,
      targetId === null ? undefined : await ownCharacter(tx, 'targetId', targetId),
    );
    const [swing, hit] = effects;
    emit(tx, CharacterAttacked, swing.line, vitalsOf(attacker));
    if (hit) record(tx, CharacterDamaged, hit);
    return effects;
  });
}

export function damage(context: Context, args: Args & { amount: number }): Promise<Combat> {
  return affect(context, 'damage', args, CharacterDamaged, (character) =>
    rules.takeDamage(character, checkRange('amount', args.amount, 0, MAX_AMOUNT)),
  );
}

export function castSpell(
  context: Context,
  args: Args & { spell: string; manaCost: number },
): Promise<Combat> {
  return affect(context, 'castSpell', args, SpellCast, (character) =>
    rules.castSpell(
      character,
      checkName('spell', args.spell),
      checkRange('manaCost', args.manaCost, 0, MAX_AMOUNT),
    ),
  );
}

export function heal(context: Context, args: Args & { amount: number }): Promise<Combat> {
  return affect(context, 'heal', args, CharacterHealed, (character) =>
    rules.heal(character, character, checkRange('amount', args.amount, 0, MAX_AMOUNT)),
  );
}

export function restCharacter(context: Context, args: Args): Promise<Combat> {
  return affect(context, 'restCharacter', args, CharacterRested, rules.rest);
}

export async function deleteCharacter(context: Context, args: Args): Promise<{ id: string }> {
  const { characterId } = args;
  await act(context, {
    name: 'deleteCharacter',
    args,
    prefetch: [addressOf(characterId)],
    decide: async (tx) => {
      const character = await ownCharacter(tx, 'characterId', characterId);
      removeCharacter(tx, character);
      emit(tx, CharacterDeleted, `${character.name} is gone.`, { characterId });
    },
  });
  return { id: characterId };
}
