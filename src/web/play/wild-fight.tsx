import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WildBattleFieldsFragment, WildTurnFieldsFragment } from '../../client/index.ts';
import type { MeWith } from '../state/player.ts';
import { battleLink } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Log } from '../ui/log.tsx';
import { Panel } from '../ui/panel.tsx';
import { ballsIn, type Offers } from './balls.ts';
import { NoBalls } from './no-balls.tsx';
import { PartyMember } from './party-member.tsx';
import { ShopButton } from './shop.tsx';
import { Throws } from './throws.tsx';
import { useBattleKeys } from './use-battle-keys.ts';
import { useRevealed } from './use-revealed.ts';
import { useSettling } from './use-settling.ts';
import { useTurn } from './use-turn.ts';
import { endings, WildScene } from './wild-scene.tsx';

interface Props {
  battle: WildBattleFieldsFragment;
  turns: WildTurnFieldsFragment[];
  me: MeWith<'capture'>;
  shop: Offers;
  onDone: () => void;
}

export function WildFight({ battle, turns, me, shop, onDone }: Props): VNode {
  const { isPlaying, throwBall, strike, flee } = useTurn(battle);
  const isSettling = useSettling();
  const told = useRevealed(turns);
  const outcome = told.at(-1)?.outcome;
  const isBusy = isSettling || isPlaying || told.length < turns.length || !me.battle;
  // A catch must not show up in the party while its ball is still wobbling.
  const shownParty = useRef(me.party);
  if (me.battle || outcome) shownParty.current = me.party;
  const party = shownParty.current;
  const controls = useBattleKeys(outcome ?? isSettling);
  const hasBalls = ballsIn(me) > 0;
  // The map may have been scrolled.
  useLayoutEffect(() => void scrollTo(0, 0), []);

  return (
    <div ref={controls} tabIndex={-1} class={isSettling ? 'with-aside fight settling' : 'with-aside fight'}>
      <section class="stack" aria-label="Battle">
        <WildScene pokemon={battle.pokemon} turn={turns.at(-1)} />
        {outcome ? (
          <div class="card row ending">
            <h2 class="grow">{endings[outcome]}</h2>
            {!hasBalls && <ShopButton me={me} shop={shop} />}
            <Button look="primary usual" onClick={onDone}>
              Back to the map
            </Button>
            {!hasBalls && <NoBalls />}
          </div>
        ) : (
          <div class="moves">
            {hasBalls || !me.battle ? (
              <Throws me={me} shop={shop} odds={battle.odds} isBusy={isBusy} onThrow={throwBall} />
            ) : (
              <NoBalls />
            )}
            <Button icon="undo" disabled={isBusy} onClick={flee}>
              Leave
            </Button>
          </div>
        )}
      </section>
      <div class="stack loose">
        {party.length > 0 && (
          <Panel title="Party" look="party-panel" aside={<small>A weaker foe is easier to catch</small>}>
            <ul class="lines">
              {party.map((pokemon) => (
                <PartyMember key={pokemon.id} pokemon={pokemon}>
                  <Button
                    look="small"
                    label={`Strike with ${pokemon.species.name}`}
                    disabled={isBusy || pokemon.hp === 0}
                    onClick={() => strike(pokemon.id)}
                  >
                    Strike
                  </Button>
                </PartyMember>
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="Turns" look="turns-panel" aside={<a href={battleLink(battle.id)}>Watch link</a>}>
          <Log turns={told} />
        </Panel>
      </div>
    </div>
  );
}
