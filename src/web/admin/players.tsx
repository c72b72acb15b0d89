import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../client/numbers.ts';
import { ConsolePlayersDocument } from '../generated.ts';
import { fitted } from '../state/fitted.ts';
import { useSettled } from '../state/time.ts';
import { useQuery } from '../state/use-query.ts';
import { isolate } from '../ui/bidi.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { Panel } from '../ui/panel.tsx';
import { Manage, type Managed } from './manage.tsx';

function Row({ player }: { player: Managed }): VNode {
  const { id, name, username, isBanned, isSandbox, coins, score } = player;
  return (
    <li>
      <div class="grow">
        <b>{name}</b> {isBanned && <span class="tag bad">Banned</span>}{' '}
        {isSandbox && <span class="tag gold">Sandbox</span>}
        <br />
        <small>
          {username ? <bdi>{username}</bdi> : 'No username'} · {plural(coins, 'coin')}
          {score !== undefined && ` · ${plural(score, 'point')}`} · <code>{id}</code>
        </small>
      </div>
      <DialogButton look="small" text="Manage" label={`Manage ${isolate(name)}`} title={isolate(name)}>
        {(close) => <Manage player={player} close={close} />}
      </DialogButton>
    </li>
  );
}

export function Players(): VNode {
  const [typed, setTyped] = useState('');
  const text = useSettled(typed.trim(), 250);
  const paging = usePaging(text);
  const found = useQuery(fitted(ConsolePlayersDocument), { text, after: paging.after });
  const total = found.data?.admin.players.totalCount;
  return (
    <Panel
      title="Players"
      aside={total !== undefined && <small role="status">{plural(total, 'player')}</small>}
    >
      <Field
        label="Find a player"
        type="search"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        hint="By the start of a name or username, or by id. The newest come first."
      />
      <Loaded from={found}>
        {({ admin: { players, isSearchComplete } }) => (
          <>
            {!isSearchComplete && (
              <p class="notice">Older players are still being listed. Look again in a minute.</p>
            )}
            {players.nodes.length === 0 && (
              <Empty title={text ? 'Nobody goes by that' : 'Nobody has come yet'} />
            )}
            <ul class="lines">
              {players.nodes.map((player) => (
                <Row key={player.id} player={player} />
              ))}
            </ul>
            <Pager paging={paging} pageInfo={players.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
