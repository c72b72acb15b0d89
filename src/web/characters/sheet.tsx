import type { ComponentProps, VNode } from 'preact';
import { DeleteCharacterDocument, RestCharacterDocument } from '../../client/index.ts';
import { Hero } from '../art/hero.tsx';
import { Scenery } from '../art/scenery.tsx';
import { send, useAction } from '../state/actions.ts';
import { has } from '../state/server.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Figures } from '../ui/figures.tsx';
import { word } from '../ui/format.ts';
import { Drills } from './drills.tsx';
import { Vitals } from './vitals.tsx';

export function Sheet(props: ComponentProps<typeof Drills>): VNode {
  const { character, note } = props;
  const { id: characterId, name } = character;
  const { run, isBusy } = useAction();
  return (
    <section class="card sheet" aria-label="Character sheet">
      <div class={character.isAlive ? 'pose' : 'pose fallen'}>
        <Scenery />
        <Hero key={character.health} kind={character.class} />
      </div>
      <div class="stack">
        <div class="row">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <span class="tag">
            {character.isAlive ? word(character.class) : `Fallen ${word(character.class)}`}
          </span>
          <span class="grow" />
          <Button
            look="small"
            disabled={isBusy}
            onClick={() => run(() => send(RestCharacterDocument, { characterId }).then(note))}
          >
            Rest
          </Button>
          <Confirm
            look="quiet small"
            icon="bin"
            label={`Delete ${name}`}
            title="Delete this character?"
            action="Delete"
            onConfirm={() => send(DeleteCharacterDocument, { characterId })}
          >
            <bdi>{name}</bdi> will be gone for good.{has('duels') && ' Duels under way go on.'}
          </Confirm>
        </div>
        <Vitals of={character} />
        <Figures of={{ Attack: character.attackPower, Defense: character.defense }} />
        <Drills {...props} />
      </div>
    </section>
  );
}
