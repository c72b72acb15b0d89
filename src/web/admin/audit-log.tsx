import type { VNode } from 'preact';
import { AdminAuditLogDocument } from '../../client/index.ts';
import { useQuery } from '../state/use-query.ts';
import { Empty } from '../ui/empty.tsx';
import { momentName, sentenceCase } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Pager, usePaging } from '../ui/pager.tsx';
import { Panel } from '../ui/panel.tsx';

/** `adminBanPlayer` is "Ban player", for a server's own mutations too. */
function inWords(action: string): string {
  return sentenceCase(
    action
      .replace(/^admin(?=[A-Z])/, '')
      .replace(/[A-Z]/g, ' $&')
      .trim()
      .toLowerCase(),
  );
}

export function AuditLog(): VNode {
  const paging = usePaging();
  return (
    <Panel title="Audit log">
      <Loaded from={useQuery(AdminAuditLogDocument, { first: 20, after: paging.after })}>
        {({ admin: { auditLog } }) => (
          <>
            {auditLog.nodes.length === 0 && <Empty title="Nothing has been done yet" />}
            <ol class="lines">
              {auditLog.nodes.map(({ id, at, action, playerId, player, reason, details }) => (
                <li key={id}>
                  <div class="grow">
                    <b>{inWords(action)}</b>
                    {playerId && (
                      <>
                        {' '}
                        · <bdi>{player?.name ?? 'Deleted player'}</bdi>
                      </>
                    )}
                    {details && (
                      <>
                        {' '}
                        · <bdi>{details}</bdi>
                      </>
                    )}
                    {reason && (
                      <p class="soft">
                        <bdi>{reason}</bdi>
                      </p>
                    )}
                    <p>
                      <small>
                        {momentName(at)} {playerId && <code>{playerId}</code>}
                      </small>
                    </p>
                  </div>
                </li>
              ))}
            </ol>
            <Pager paging={paging} pageInfo={auditLog.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
