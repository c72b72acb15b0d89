import './growth.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Creature } from '../art/creature.tsx';
import { tintOf } from '../art/types.ts';
import { EvolveDocument, TrainDocument } from '../generated.ts';
import { send } from '../state/actions.ts';
import { visit } from '../state/player.ts';
import { useQueue } from '../state/use-queue.ts';
import { Button } from '../ui/button.tsx';
import { count } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Meter } from '../ui/meter.tsx';
import { Problem } from '../ui/problem.tsx';
import type { Growable, Kind } from './growable.ts';

const MAX_LEVEL = 100;

export function TrainingScreen({ chosen }: { chosen: Growable }): VNode {
  const [{ id: pokemonId, level, species }, setPokemon] = useState(chosen);
  const [evolution, setEvolution] = useState<{ from: Kind; isNew: boolean }>();
  const [problem, setProblem] = useState('');
  const { add, isFull } = useQueue(setProblem);
  const { candy = 0, pokedex } = visit.value.me ?? {};

  const train = (levels: number): unknown =>
    add(async () => {
      setPokemon((await send(TrainDocument, { pokemonId, levels })).pokemon);
      setEvolution(undefined);
      setProblem('');
    });

  const evolve = (into: number): unknown =>
    add(async () => {
      const { pokemon, player } = await send(EvolveDocument, { pokemonId, into });
      setPokemon(pokemon);
      setEvolution({ from: species, isNew: player.pokedex.speciesOwned > (pokedex?.speciesOwned ?? 0) });
      setProblem('');
    });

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
        <span class="tag gold">
          <Icon name="candy" />
          {count(candy)} candy
        </span>
      </div>
      <Button
        look="primary"
        icon="candy"
        repeats
        disabled={isFull || candy === 0 || level === MAX_LEVEL}
        onClick={() => train(1)}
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
              <Button look="small" disabled={candy < from - level} onClick={() => train(from - level)}>
                Give {from - level} candy
              </Button>
            ) : (
              <Button
                look="small primary"
                label={`Evolve into ${into.name}`}
                onClick={() => evolve(into.number)}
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
