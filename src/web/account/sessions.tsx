import type { VNode } from 'preact';
import { SignOutDocument } from '../../client/index.ts';
import type { OwnAccountQuery } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { momentName } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { NewReadToken } from './new-read-token.tsx';
import { NewScriptToken } from './new-script-token.tsx';

interface Props {
  sessions: OwnAccountQuery['me']['sessions'];
  scopes: OwnAccountQuery['serverInfo']['scopes'];
}

export function Sessions({ sessions, scopes: offered }: Props): VNode {
  const { run, isBusy } = useAction();
  return (
    <Panel title="Sessions and tokens">
      <ul class="lines">
        {sessions.map(({ id, label, readOnly, scopes, isCurrent, createdAt }) => {
          const name = label ?? (isCurrent ? 'This browser' : 'Another device');
          return (
            <li key={id}>
              <Icon name={readOnly || scopes ? 'code' : 'person'} />
              <div class="grow">
                <b>{name}</b> {readOnly && <span class="tag">Read-only</span>}
                <br />
                <small>
                  {scopes && `${scopes.join(', ')} · `}Since {momentName(createdAt)}
                </small>
              </div>
              {!isCurrent && (
                <Button
                  look="small danger"
                  label={`Revoke ${isolate(name)}`}
                  disabled={isBusy}
                  onClick={() => run(() => send(SignOutDocument, { sessionId: id }))}
                >
                  Revoke
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <DialogButton icon="plus" text="New read-only token" title="New read-only token">
        {() => <NewReadToken />}
      </DialogButton>
      {offered.length > 0 && (
        <DialogButton icon="plus" text="New script token" title="New script token">
          {() => <NewScriptToken scopes={offered} />}
        </DialogButton>
      )}
    </Panel>
  );
}
