import fc from 'fast-check';
import * as api from '../../src/client/generated.ts';

const documents = { ...api };
const pick = fc.nat(5);
const amount = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.constantFrom(-1, 0, 2 ** 31 - 1, -(2 ** 31)));
const ball = fc.constantFrom('POKE', 'POKE', 'GREAT', 'ULTRA', 'MASTER', 'FAST', 'HEAVY', 'HEAL');
const command = (weight, name, fields = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...fields }),
});

/** Commands as plain data. `pick` stands for one of the things that the player has by then. */
export const commands = fc.array(
  fc.oneof(
    command(10, 'Move', { direction: fc.constantFrom('UP', 'DOWN', 'LEFT', 'RIGHT', 'RIGHT') }),
    command(6, 'ThrowBall', { ball }),
    command(3, 'Strike'),
    command(2, 'Flee'),
    command(4, 'BuyBalls', { ball, count: fc.integer({ min: -1, max: 3 }) }),
    command(1, 'SetParty', { pick }),
    command(1, 'CreateCharacter', { class: fc.constantFrom('WARRIOR', 'MAGE', 'ARCHER') }),
    command(1, 'Attack', { pick }),
    command(2, 'Damage', { pick, amount }),
    command(1, 'Heal', { pick, amount }),
    command(1, 'CastSpell', { pick, manaCost: amount }),
    command(1, 'RestCharacter', { pick }),
    command(2, 'CreateGoal', { kind: fc.constantFrom('SIMPLE', 'ETERNAL', 'CHECKLIST'), points: amount }),
    command(5, 'RecordEvent', { pick }),
  ),
  { minLength: 80, maxLength: 120 },
);

const STATE = `{ me {
  sequence score coins position { x y } bag { ball count }
  party { id hp maxHp } battle { turnCount pokemon { level hp maxHp species { number } } }
  characters { id health maxHealth mana }
  goals { nodes { id isComplete records(first: 200) { nodes { points } } } }
  pokedex { captured { totalCount nodes { id level hp maxHp caughtWith } } seen { nodes { species { number } encounters captures } } }
} }`;

export const stateOf = (player) => player.get(STATE);

export function play(player, state, { name, pick = 0, kind, points, ...variables }) {
  const idAt = (list, offset = 0) => list[(pick + offset) % list.length]?.id ?? 'none';
  return player.get(documents[`${name}Document`], {
    ...variables,
    name: 'Gandalf',
    spell: 'Healing Light',
    occurredAt: '2026-01-01T12:00:00Z',
    characterId: idAt(state.characters),
    targetId: idAt(state.characters, 1),
    goalId: idAt(state.goals.nodes),
    pokemonIds: state.pokedex.captured.nodes.slice(pick, pick + 3).map(({ id }) => id),
    input: kind && { kind, name: 'Goal', points, ...(kind === 'CHECKLIST' && { target: 2, bonus: 50 }) },
  });
}

export const rules = { capture: { map: ['Cww', '.w#'] } };
