import type { VNode } from 'preact';
import { JourneyDocument, type SurroundingsQuery } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import type { MeWith } from '../state/player.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Meter } from '../ui/meter.tsx';
import { lookOf } from './region-looks.ts';

export type Regions = SurroundingsQuery['regions'];

interface Props {
  me: MeWith<'capture'>;
  regions: Regions;
  /** Undefined at the camp. */
  walkToCamp: (() => void) | undefined;
}

function Journeys({ me, regions, walkToCamp, close }: Props & { close: () => void }): VNode {
  const { run, isBusy } = useAction();
  const owned = me.pokedex.speciesOwned;
  return (
    <>
      {walkToCamp && (
        <p class="notice row spread">
          Journeys start at the camp.
          <Button look="small primary" onClick={() => [close(), walkToCamp()]}>
            Walk to camp
          </Button>
        </p>
      )}
      <ul class="lines">
        {regions.map(({ number, name, speciesNeeded }) => (
          <li key={number}>
            <span class="swatch" data-look={lookOf(number).name} />
            <div class="grow">
              <b>{name}</b>
              {owned < speciesNeeded && <Meter label={`Towards ${name}`} value={owned} max={speciesNeeded} />}
            </div>
            {number === me.region.number ? (
              <span class="tag">You are here</span>
            ) : owned < speciesNeeded ? (
              <small>{speciesNeeded} species</small>
            ) : (
              <Button
                look="small"
                label={`Go to ${name}`}
                disabled={isBusy || walkToCamp !== undefined}
                onClick={() => run(() => send(JourneyDocument, { region: number }))}
              >
                Go
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Where the trainer is, and how far it is to the next region. */
export function RegionBar(props: Props): VNode {
  const { me, regions } = props;
  const owned = me.pokedex.speciesOwned;
  const next = regions.find(({ speciesNeeded }) => owned < speciesNeeded);
  const farthest = regions.findLast(({ speciesNeeded }) => owned >= speciesNeeded);
  const beckons = farthest && farthest.number > me.region.number;
  return (
    <div class="row region-bar">
      <div class="grow">
        <h2>{me.region.name}</h2>
        <small>
          {beckons && <b>{farthest.name} is open. </b>}
          {next ? `${owned} of ${next.speciesNeeded} species for ${next.name}` : `${owned} species owned`}
        </small>
        {next && <Meter label="Towards the next region" value={owned} max={next.speciesNeeded} />}
      </div>
      <DialogButton look={beckons ? 'primary' : ''} icon="map" text="Travel" title="Regions">
        {(close) => <Journeys {...props} close={close} />}
      </DialogButton>
    </div>
  );
}
