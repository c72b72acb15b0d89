import type { VNode } from 'preact';
import { type CharacterClass, CreateCharacterDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { has } from '../state/server.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';

const starters: [string, CharacterClass][] = [
  ['Bramble', 'WARRIOR'],
  ['Sorrel', 'MAGE'],
  ['Wren', 'ARCHER'],
];

async function recruit(): Promise<void> {
  for (const [name, kind] of starters) await send(CreateCharacterDocument, { name, class: kind });
}

export function NoCharacters(): VNode {
  const { run, isBusy } = useAction();
  return (
    <Empty
      title="No characters yet"
      hint={`Warriors, mages and archers ${has('duels') ? 'fight your duels' : 'train here'}.`}
    >
      <Button look="primary" disabled={isBusy} onClick={() => run(recruit)}>
        Recruit one of each
      </Button>
    </Empty>
  );
}
