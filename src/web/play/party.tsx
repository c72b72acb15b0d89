import type { VNode } from 'preact';
import { SetPartyDocument } from '../../client/index.ts';
import { growing } from '../growth/growing.tsx';
import { send, useAction } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { has } from '../state/server.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Panel } from '../ui/panel.tsx';
import { PartyMember } from './party-member.tsx';

export function Party({ party }: { party: MeWith<'capture'>['party'] }): VNode {
  const { run, isBusy } = useAction();
  const ids = party.map(({ id }) => id);
  const lead = (id: string): Promise<void> =>
    run(() => send(SetPartyDocument, { pokemonIds: [id, ...ids.filter((other) => other !== id)] }));
  return (
    <Panel title="Party" look="party-panel" aside={<a href="#/pokedex/caught">Choose</a>}>
      {party.length === 0 && <Empty title="Nobody with you yet" hint="What you catch joins your party." />}
      <ul class="lines">
        {party.map((pokemon, index) => (
          <PartyMember key={pokemon.id} pokemon={pokemon}>
            {has('growth') && (
              <Button
                look="quiet small"
                icon="candy"
                label={`Training of ${pokemon.species.name}`}
                onClick={() => (growing.value = pokemon)}
              />
            )}
            <Button
              look="quiet small"
              icon="up"
              label={`Lead with ${pokemon.species.name}`}
              disabled={isBusy || index === 0}
              onClick={() => lead(pokemon.id)}
            />
          </PartyMember>
        ))}
      </ul>
    </Panel>
  );
}
