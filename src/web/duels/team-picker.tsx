import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { CharactersDocument } from '../../client/index.ts';
import { NoCharacters } from '../characters/no-characters.tsx';
import { Roster } from '../characters/roster.tsx';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';

interface Props {
  /** The most that it may hold. One more pushes the first out. */
  size: number;
  children: (characterIds: string[]) => ComponentChildren;
}

/** Shared, so that the team that was chosen for one duel is offered for the next. */
const picked = signal<string[] | undefined>(undefined);

export function TeamPicker({ size, children }: Props): VNode {
  return (
    <Loaded from={useQuery(CharactersDocument, {})}>
      {({ characters }) => {
        if (characters.length === 0) return <NoCharacters />;
        const ids = characters.map(({ id }) => id);
        // Another player's choice, or one with a deleted character, is dropped.
        const team = (picked.value?.every((id) => ids.includes(id)) ? picked.value : ids).slice(0, size);
        const toggle = (id: string): void => {
          picked.value = team.includes(id)
            ? team.filter((other) => other !== id)
            : [...team, id].slice(-size);
        };
        return (
          <>
            <Roster characters={characters} chosen={team} isTeam onPick={toggle} />
            {children(team)}
          </>
        );
      }}
    </Loaded>
  );
}
