import type { VNode } from 'preact';
import type { CharacterSheetFragment } from '../../client/index.ts';
import { Hero } from '../art/hero.tsx';
import { word } from '../ui/format.ts';

interface Props {
  characters: CharacterSheetFragment[];
  /** In order. */
  chosen: string[];
  /** A team numbers its members; otherwise one character is chosen. */
  isTeam?: boolean;
  onPick: (id: string) => void;
}

export function Roster({ characters, chosen, isTeam, onPick }: Props): VNode {
  return (
    <fieldset class="roster" aria-label={isTeam ? 'Team' : 'Character'}>
      {characters.map(({ id, name, class: kind, health, maxHealth }) => (
        <label key={id} class="pick">
          <input
            type={isTeam ? 'checkbox' : 'radio'}
            name="character"
            checked={chosen.includes(id)}
            onChange={() => onPick(id)}
          />
          <Hero kind={kind} />
          <b class="clip" dir="auto">
            {name}
          </b>
          <small>{isTeam ? word(kind) : `${health}/${maxHealth} HP`}</small>
          {isTeam && chosen.includes(id) && <i aria-hidden="true">{chosen.indexOf(id) + 1}</i>}
        </label>
      ))}
    </fieldset>
  );
}
