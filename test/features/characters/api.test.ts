import { expect, test } from 'vitest';
import {
  AttackDocument,
  CastSpellDocument,
  CharactersDocument,
  CreateCharacterDocument,
  DamageDocument,
  DeleteCharacterDocument,
  HealDocument,
  RestCharacterDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';

async function create(player: Api, name, characterClass) {
  return ok(await player.get(CreateCharacterDocument, { name, class: characterClass })).character.id;
}

onEachStore('characters', {}, (world) => {
  test('Thorin, Gandalf and Legolas play out their transcript', async () => {
    const player = await world.newPlayer();
    const thorin = await create(player, 'Thorin', 'WARRIOR');
    const gandalf = await create(player, 'Gandalf', 'MAGE');
    const legolas = await create(player, 'Legolas', 'ARCHER');

    const lines = (await player.get(CharactersDocument)).map(({ summary }) => summary);
    const results = [
      await player.get(AttackDocument, { characterId: thorin }),
      await player.get(DamageDocument, { characterId: gandalf, amount: 30 }),
      await player.get(CastSpellDocument, { characterId: gandalf, spell: 'Healing Light', manaCost: 25 }),
      await player.get(HealDocument, { characterId: gandalf, amount: 20 }),
      await player.get(AttackDocument, { characterId: gandalf }),
      await player.get(DamageDocument, { characterId: thorin, amount: 40 }),
      await player.get(AttackDocument, { characterId: legolas }),
    ];
    lines.push(...results.flatMap((result) => ok(result).log));
    const after = await player.get(CharactersDocument);
    lines.push(...after.map(({ name, isAlive }) => `${name} alive: ${isAlive}`));

    expect(lines).toEqual([
      'Thorin [Warrior] - HP: 150, ATK: 20, DEF: 15',
      'Gandalf [Mage] - HP: 80, ATK: 35, DEF: 5',
      'Legolas [Archer] - HP: 100, ATK: 25, DEF: 10',
      'Thorin swings a mighty sword!',
      'Gandalf takes 25 damage! Health: 55',
      'Gandalf casts Healing Light!',
      'Gandalf heals for 20 HP!',
      'Gandalf hurls a fireball!',
      'Thorin takes 25 damage! Health: 125',
      'Legolas fires a precise arrow!',
      'Thorin alive: true',
      'Gandalf alive: true',
      'Legolas alive: true',
    ]);
    expect(after[1]).toMatchObject({ health: 75, mana: 75 });
  });

  test('every change is an event with the facts to update a cache', async () => {
    const player = await world.newPlayer();
    const mage = await create(player, 'M', 'MAGE');
    const archer = await create(player, 'A', 'ARCHER');
    const hit = ok(await player.get(AttackDocument, { characterId: archer, targetId: mage }));
    await player.get(RestCharacterDocument, { characterId: mage });
    await player.get(DeleteCharacterDocument, { characterId: archer });

    expect(hit).toMatchObject({ character: { id: archer, health: 100 }, target: { id: mage, health: 60 } });
    const feed = player.subscribe(`subscription { playerEvents(after: 1) {
      __typename
      ... on CharacterCreated { characterName characterClass mana }
      ... on CharacterAttacked { characterId }
      ... on CharacterDamaged { characterId health }
      ... on CharacterRested { health mana }
      ... on CharacterDeleted { characterId }
    } }`);
    expect(await feed.take(5)).toEqual([
      { __typename: 'CharacterCreated', characterName: 'A', characterClass: 'ARCHER', mana: null },
      { __typename: 'CharacterAttacked', characterId: archer },
      { __typename: 'CharacterDamaged', characterId: mage, health: 60 },
      { __typename: 'CharacterRested', health: 80, mana: 100 },
      { __typename: 'CharacterDeleted', characterId: archer },
    ]);
    feed.close();
  });

  test('a repeat acts once, and shows its first log with the character as it is now', async () => {
    const player = await world.newPlayer();
    const characterId = await create(player, 'M', 'MAGE');
    const request = { characterId, amount: 15, idempotencyKey: 'hit' };
    const first = ok(await player.get(DamageDocument, request));
    await player.get(DamageDocument, { characterId, amount: 25 });
    expect(await player.get(DamageDocument, request)).toMatchObject({
      log: first.log,
      character: { health: 50 },
    });

    await player.get(DeleteCharacterDocument, { characterId });
    expect(await player.get(DamageDocument, request)).toEqual(first);
    expect(await player.get(CharactersDocument)).toEqual([]);
  });

  test('a refusal names the argument at fault, and changes nothing', async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    const characterId = await create(player, 'M', 'MAGE');
    const foreign = await create(other, 'W', 'WARRIOR');
    const state = () => player.get('{ me { sequence characters { health mana } } }');
    const before = await state();

    for (const [document, variables, code, field] of [
      [CreateCharacterDocument, { name: '  ', class: 'MAGE' }, 'INVALID_INPUT', 'name'],
      [CreateCharacterDocument, { name: 'x'.repeat(65), class: 'MAGE' }, 'INVALID_INPUT', 'name'],
      [DamageDocument, { characterId, amount: -1 }, 'INVALID_INPUT', 'amount'],
      [HealDocument, { characterId, amount: 2 ** 31 - 1 }, 'INVALID_INPUT', 'amount'],
      [CastSpellDocument, { characterId, spell: 'Spark', manaCost: -5 }, 'INVALID_INPUT', 'manaCost'],
      [CastSpellDocument, { characterId, spell: 'a\nb', manaCost: 25 }, 'INVALID_INPUT', 'spell'],
      [CastSpellDocument, { characterId, spell: 'Spark', manaCost: 101 }, 'NOT_ENOUGH_MANA', null],
      [AttackDocument, { characterId, targetId: characterId }, 'INVALID_INPUT', 'targetId'],
      [AttackDocument, { characterId, targetId: foreign }, 'NOT_FOUND', 'targetId'],
      [DamageDocument, { characterId: foreign, amount: 30 }, 'NOT_FOUND', 'characterId'],
      [DeleteCharacterDocument, { characterId: foreign }, 'NOT_FOUND', 'characterId'],
      [RestCharacterDocument, { characterId: '🙂'.repeat(999) }, 'NOT_FOUND', 'characterId'],
    ]) {
      expect(await player.get(document, variables)).toMatchObject({ code, field });
    }
    expect(await state()).toEqual(before);
  });

  test('a player has at most 50 characters, and a deleted one leaves room but not its id', async () => {
    const player = await world.newPlayer();
    const results = await Promise.all(
      Array.from({ length: 51 }, () => player.get(CreateCharacterDocument, { name: 'M', class: 'MAGE' })),
    );
    expect(results.filter((result) => result.__typename === 'GameError')).toMatchObject([
      { code: 'LIMIT_REACHED' },
    ]);

    const ids = (await player.get(CharactersDocument)).map(({ id }) => id);
    await player.get(DeleteCharacterDocument, { characterId: ids[49] });
    expect(ids).not.toContain(await create(player, 'New', 'MAGE'));
  });
});
