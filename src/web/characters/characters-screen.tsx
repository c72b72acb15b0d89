import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CharactersDocument } from '../../client/index.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Log } from '../ui/log.tsx';
import { Panel } from '../ui/panel.tsx';
import { NewCharacter } from './new-character.tsx';
import { NoCharacters } from './no-characters.tsx';
import { Roster } from './roster.tsx';
import { Sheet } from './sheet.tsx';

export function CharactersScreen(): VNode {
  const [chosenId, setChosenId] = useState('');
  const [notes, setNotes] = useState<{ number: number; log: string[] }[]>([]);
  const note = ({ log }: { log: string[] }): void => setNotes((old) => [...old, { number: old.length, log }]);
  return (
    <>
      <div class="row spread">
        <h1>Characters</h1>
        <DialogButton look="primary" icon="plus" text="New character" title="New character">
          {(close) => (
            <NewCharacter
              onDone={(id) => {
                setChosenId(id);
                close();
              }}
            />
          )}
        </DialogButton>
      </div>
      <Loaded from={useQuery(CharactersDocument, {})}>
        {({ characters }) => {
          const chosen = characters.find(({ id }) => id === chosenId) ?? characters[0];
          if (!chosen) return <NoCharacters />;
          const others = characters.filter((other) => other !== chosen);
          return (
            <>
              <Roster characters={characters} chosen={[chosen.id]} onPick={setChosenId} />
              <div class="with-aside">
                <Sheet key={chosen.id} character={chosen} others={others} note={note} />
                <Panel title="Training log">
                  {notes.length === 0 && (
                    <p class="soft">
                      Try a move.
                      {has('duels') && (
                        <>
                          {' '}
                          Training does no lasting harm: a <a href="#/duels">duel</a> starts at full health.
                        </>
                      )}
                    </p>
                  )}
                  <Log turns={notes} />
                </Panel>
              </div>
            </>
          );
        }}
      </Loaded>
    </>
  );
}
