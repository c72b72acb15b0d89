import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Creature, type Drawable } from '../art/creature.tsx';
import { tintOf } from '../art/type-looks.ts';
import { Dialog } from '../ui/dialog.tsx';
import { speciesNumber } from '../ui/format.ts';
import { SpeciesDetails } from './species-details.tsx';
import { TypeTags } from './type-tags.tsx';

interface Props {
  species: Drawable & { name: string };
  shadowed?: boolean;
  children?: ComponentChildren;
}

export function SpeciesCard({ species, shadowed, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li class="card species">
      <button type="button" onClick={() => setOpen(true)}>
        <span class="picture tinted" style={tintOf(species.types)}>
          <Creature species={species} shadowed={shadowed} />
        </span>
        <small>{speciesNumber(species.number)}</small>
        <b>{species.name}</b>
        <TypeTags types={species.types} />
      </button>
      {children}
      {isOpen && (
        <Dialog title={species.name} onClose={() => setOpen(false)}>
          <SpeciesDetails number={species.number} />
        </Dialog>
      )}
    </li>
  );
}
