import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pause } from '../../client/backoff.ts';
import { JoinDuelDocument } from '../../client/index.ts';
import { plural } from '../../client/numbers.ts';
import { GuestForm } from '../account/guest-form.tsx';
import { send, useAction } from '../state/actions.ts';
import type { Me } from '../state/player.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { BotOffer } from './bot-offer.tsx';
import { Countdown } from './countdown.tsx';
import { Decline } from './decline.tsx';
import { ruleHints, ruleNames } from './rules-picker.tsx';
import type { Duel } from './sides.ts';
import { TeamPicker } from './team-picker.tsx';

const PATIENCE_MS = 8000;

/** A duel that waits, as its host, a challenger or a passer-by sees it. */
export function OpenSeat({ duel, me }: { duel: Duel; me: Me | undefined }): VNode {
  const { id: duelId, sides, invitee, deadline, rules } = duel;
  const [isImpatient, setImpatient] = useState(false);
  useEffect(() => void pause(PATIENCE_MS).then(() => setImpatient(true)), []);
  const { run, isBusy } = useAction();
  const size = sides[0]?.fighters.length ?? 1;
  const countdown = deadline && <Countdown until={deadline} />;
  if ((me && sides[0]?.player?.id === me.id) || (invitee && invitee.id !== me?.id)) {
    return (
      <Panel title={`Waiting for ${isolate(invitee?.name ?? 'an opponent')}`} aside={countdown}>
        <p class="soft">The duel starts as soon as the seat is taken. Its link leads there.</p>
        {isImpatient && !invitee && <BotOffer duel={duel} />}
      </Panel>
    );
  }
  return (
    <Panel title={`Take the seat with ${plural(size, 'character')}`} aside={countdown}>
      <small>
        <b>{ruleNames[rules]}.</b> {ruleHints[rules]}
      </small>
      {me ? (
        <TeamPicker size={size}>
          {(characterIds) => (
            <>
              {characterIds.length < size && (
                <p class="soft">
                  Choose {size - characterIds.length} more, or <a href="#/characters">recruit</a> them.
                </p>
              )}
              <Button
                look="primary"
                disabled={isBusy || characterIds.length < size}
                onClick={() => run(() => send(JoinDuelDocument, { duelId, characterIds, rules }))}
              >
                Join the duel
              </Button>
            </>
          )}
        </TeamPicker>
      ) : (
        <GuestForm />
      )}
      {invitee && <Decline duel={duel} />}
    </Panel>
  );
}
