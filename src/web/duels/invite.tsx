import type { VNode } from 'preact';
import { LeaderboardDocument } from '../../client/index.ts';
import { RivalsDocument } from '../generated.ts';
import { useAction } from '../state/actions.ts';
import { endOfLink } from '../state/route.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { challengeLink } from './challenge-link.ts';
import { isDeleted } from './sides.ts';

const MOST_LISTED = 6;

interface Player {
  id: string;
  name: string;
}

interface Offer {
  ownId: string;
  isBusy: boolean;
  onPick: (playerId: string) => void;
}

function Candidates({
  title,
  players,
  ownId,
  isBusy,
  onPick,
}: Offer & { title: string; players: Player[] }): VNode | null {
  const others = players.filter((player) => player.id !== ownId && !isDeleted(player));
  const listed = [...new Map(others.map((player) => [player.id, player])).values()].slice(0, MOST_LISTED);
  if (listed.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      <div class="row">
        {listed.map(({ id, name }) => (
          <Button key={id} label={`Invite ${isolate(name)}`} disabled={isBusy} onClick={() => onPick(id)}>
            <span class="clip">{name}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

function TopRated(offer: Offer): VNode {
  // One more, since the player may be among them.
  const board = useQuery(
    LeaderboardDocument,
    { metric: 'DUEL_RATING', first: MOST_LISTED + 1 },
    { isFixed: true },
  );
  return (
    <Loaded from={board}>
      {({ leaderboard }) => (
        <Candidates title="Top rated" players={leaderboard.rows.map(({ player }) => player)} {...offer} />
      )}
    </Loaded>
  );
}

interface Props {
  ownId: string;
  invite: (playerId: string) => Promise<void>;
}

/** The ways to name an opponent. */
export function Invite({ ownId, invite }: Props): VNode {
  const { run, isBusy } = useAction();
  const offer: Offer = { ownId, isBusy, onPick: (id) => run(() => invite(id)) };
  return (
    <>
      <Loaded from={useQuery(RivalsDocument, {}, { isFixed: true })}>
        {({ me }) => (
          <Candidates
            title="Recent opponents"
            players={me.finishedDuels.nodes.flatMap(({ sides }) =>
              sides.flatMap(({ player }) => player ?? []),
            )}
            {...offer}
          />
        )}
      </Loaded>
      {has('rankings') && <TopRated {...offer} />}
      <CopyField
        label="Your challenge link"
        value={challengeLink(ownId)}
        hint="Send it to a friend. Whoever opens it can invite you with one press."
      />
      <Form action="Send the invitation" look="" onSubmit={(field) => invite(endOfLink(field('player')))}>
        <Field label="Their challenge link or player id" name="player" required autocomplete="off" />
      </Form>
    </>
  );
}
