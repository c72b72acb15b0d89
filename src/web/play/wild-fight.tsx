import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  FleeDocument,
  StrikeDocument,
  ThrowBallDocument,
  type WildBattleFieldsFragment,
  type WildTurnFieldsFragment,
} from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { battleLink } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Log } from '../ui/log.tsx';
import { Panel } from '../ui/panel.tsx';
import type { Offers } from './balls.ts';
import { PartyMember } from './party-member.tsx';
import { Throws } from './throws.tsx';
import { useBattleKeys } from './use-battle-keys.ts';
import { useRevealed } from './use-revealed.ts';
import { endings, WildScene } from './wild-scene.tsx';

// The balls appear where the pad was, under a finger that may still be tapping.
const FRESH_MS = 700;

interface Props {
  battle: WildBattleFieldsFragment;
  turns: WildTurnFieldsFragment[];
  me: MeWith<'capture'>;
  shop: Offers;
  onDone: () => void;
}

export function WildFight({ battle, turns, me, shop, onDone }: Props): VNode {
  const { run, isBusy: isSending } = useAction();
  const told = useRevealed(turns);
  const outcome = told.at(-1)?.outcome;
  const isBusy = isSending || told.length < turns.length || !me.battle;
  // A catch must not show up in the party while its ball is still wobbling.
  const shownParty = useRef(me.party);
  if (me.battle || outcome) shownParty.current = me.party;
  const party = shownParty.current;
  const controls = useBattleKeys(outcome);
  const [isFresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), FRESH_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div ref={controls} class="with-aside">
      <section class="stack" aria-label="Battle">
        <WildScene pokemon={battle.pokemon} turn={turns.at(-1)} />
        {outcome ? (
          <div class="card row ending">
            <h2 class="grow">{endings[outcome]}</h2>
            <Button look="primary" onClick={onDone}>
              Back to the map
            </Button>
          </div>
        ) : (
          <div class={isFresh ? 'moves fresh' : 'moves'}>
            <Throws
              me={me}
              shop={shop}
              odds={battle.odds}
              isBusy={isBusy}
              onThrow={(ball) => run(() => send(ThrowBallDocument, { ball }))}
            />
            <Button icon="undo" disabled={isBusy} onClick={() => run(() => send(FleeDocument, {}))}>
              Leave
            </Button>
          </div>
        )}
      </section>
      <div class="stack loose">
        {party.length > 0 && (
          <Panel title="Party" aside={<small>A weaker foe is easier to catch</small>}>
            <ul class="lines">
              {party.map((pokemon) => (
                <PartyMember key={pokemon.id} pokemon={pokemon}>
                  <Button
                    look="small"
                    label={`Strike with ${pokemon.species.name}`}
                    disabled={isBusy || pokemon.hp === 0}
                    onClick={() => run(() => send(StrikeDocument, { pokemonId: pokemon.id }))}
                  >
                    Strike
                  </Button>
                </PartyMember>
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="Turns" aside={<a href={battleLink(battle.id)}>Watch link</a>}>
          <Log turns={told} />
        </Panel>
      </div>
    </div>
  );
}
