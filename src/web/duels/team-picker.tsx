import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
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

export function TeamPicker({ size, children }: Props): VNode {
  const [picked, setPicked] = useState<string[]>();
  return (
    <Loaded from={useQuery(CharactersDocument, {})}>
      {({ characters }) => {
        if (characters.length === 0) return <NoCharacters />;
        const ids = characters.map(({ id }) => id);
        const team = picked?.filter((id) => ids.includes(id)) ?? ids.slice(0, size);
        const toggle = (id: string): void =>
          setPicked(team.includes(id) ? team.filter((other) => other !== id) : [...team, id].slice(-size));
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
