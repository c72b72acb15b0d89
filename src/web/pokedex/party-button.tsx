import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SetPartyDocument } from '../../client/index.ts';
import { PartyMember } from '../play/party-member.tsx';
import { send, type useAction } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { toast } from '../state/toasts.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

const PARTY_SIZE = 6;

interface Props {
  id: string;
  name: string;
  party: MeWith<'capture'>['party'];
  /** One for all the buttons, since each sends the whole party. */
  action: ReturnType<typeof useAction>;
}

/** Puts a catch in the party, in another's place if it is full, or takes it out. */
export function PartyButton({ id, name, party, action: { run, isBusy } }: Props): VNode {
  const [isSwapping, setSwapping] = useState(false);
  const ids = party.map((member) => member.id);
  const isIn = ids.includes(id);

  const choose = (pokemonIds: string[]): Promise<void> =>
    run(async () => {
      const { player } = await send(SetPartyDocument, { pokemonIds });
      setSwapping(false);
      if (player.party.some((member) => member.id === id && member.hp < member.maxHp))
        toast(`${name} is hurt. Press “Heal at camp” on the Play screen.`);
    });

  function toggle(): void {
    if (isIn) void choose(ids.filter((other) => other !== id));
    else if (ids.length < PARTY_SIZE) void choose([...ids, id]);
    else setSwapping(true);
  }

  return (
    <>
      <Button
        look={isIn ? 'small primary' : 'small'}
        icon={isIn ? 'check' : 'plus'}
        label={isIn ? `In party: take ${name} out` : `Party: add ${name}`}
        disabled={isBusy}
        onClick={toggle}
      >
        {isIn ? 'In party' : 'Party'}
      </Button>
      {isSwapping && (
        <Dialog title="Your party is full" onClose={() => setSwapping(false)}>
          <p>Who makes room for {name}? They stay in your Pokédex.</p>
          <ul class="lines">
            {party.map((member) => (
              <PartyMember key={member.id} pokemon={member}>
                <Button
                  look="small"
                  label={`Swap out ${member.species.name}`}
                  disabled={isBusy}
                  onClick={() => choose(ids.map((other) => (other === member.id ? id : other)))}
                >
                  Swap out
                </Button>
              </PartyMember>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
