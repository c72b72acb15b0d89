import './growth.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Creature } from '../art/creature.tsx';
import { tintOf } from '../art/type-looks.ts';
import { EvolveDocument, TrainDocument } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { visit } from '../state/player.ts';
import { useQueue } from '../state/use-queue.ts';
import { Button } from '../ui/button.tsx';
import { Candy } from '../ui/candy.tsx';
import { Meter } from '../ui/meter.tsx';
import { Problem } from '../ui/problem.tsx';
import type { Growable, Kind } from './growable.ts';

const MAX_LEVEL = 100;

export function Training({ chosen }: { chosen: Growable }): VNode {
  const [{ id: pokemonId, level, species }, setPokemon] = useState(chosen);
  const [evolution, setEvolution] = useState<{ from: Kind; isNew: boolean }>();
  const [problem, setProblem] = useState('');
  const { add, isFull } = useQueue(setProblem);
  const { run, isBusy } = useAction(setProblem);
  const { candy = 0, pokedex } = visit.value.me ?? {};

  async function train(levels: number): Promise<void> {
    setPokemon((await send(TrainDocument, { pokemonId, levels })).pokemon);
    setEvolution(undefined);
    setProblem('');
  }

  async function evolve(into: number): Promise<void> {
    const { pokemon, player } = await send(EvolveDocument, { pokemonId, into });
    setPokemon(pokemon);
    setEvolution({ from: species, isNew: player.pokedex.speciesOwned > (pokedex?.speciesOwned ?? 0) });
    setProblem('');
  }

  return (
    <>
      <div
        key={species.number}
        class={`growing showcase tinted ${evolution ? 'evolving' : ''}`}
        style={tintOf(species.types)}
      >
        {evolution && <Creature species={evolution.from} />}
        <Creature species={species} />
      </div>
      <div class="row spread">
        <h3 class="grow" aria-live="polite">
          {evolution
            ? `${evolution.from.name} evolved into ${species.name}!`
            : `${species.name}, level ${level}`}{' '}
          {evolution?.isNew && <span class="tag gold">New in your Pokédex</span>}
        </h3>
        <Candy amount={candy} />
      </div>
      <Button
        look="primary"
        icon="candy"
        repeats
        disabled={isFull || candy === 0 || level === MAX_LEVEL}
        onClick={() => add(() => train(1))}
      >
        {level === MAX_LEVEL ? 'At the highest level' : 'Give a candy'}
      </Button>
      <Problem text={problem} />
      {species.evolutions.length === 0 && (
        <p class="soft">It evolves no further, but each level makes it stronger.</p>
      )}
      <ul class="lines">
        {species.evolutions.map(({ level: from, into }) => (
          <li key={into.number}>
            <span class="portrait tinted" style={tintOf(into.types)}>
              <Creature species={into} shadowed={level < from} />
            </span>
            <div class="grow">
              <b>{into.name}</b> <small>Lv {from}</small>
              <Meter label={`Towards ${into.name}`} value={Math.min(level, from)} max={from} />
            </div>
            {level < from ? (
              <Button
                key="train"
                look="small"
                disabled={isBusy || candy < from - level}
                onClick={() => run(() => train(from - level))}
              >
                Give {from - level} candy
              </Button>
            ) : (
              <Button
                key="evolve"
                look="small primary"
                disabled={isBusy}
                label={`Evolve into ${into.name}`}
                onClick={() => run(() => evolve(into.number))}
              >
                Evolve
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
