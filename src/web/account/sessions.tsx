import type { VNode } from 'preact';
import { type SessionFieldsFragment, SignOutDocument } from '../../client/index.ts';
import { send, useAction } from '../state/actions.ts';
import { isolate } from '../ui/bidi.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { NewReadToken } from './new-read-token.tsx';

const when = (time: string): string =>
  new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

export function Sessions({ sessions }: { sessions: SessionFieldsFragment[] }): VNode {
  const { run, isBusy } = useAction();
  return (
    <Panel title="Sessions and tokens">
      <ul class="lines">
        {sessions.map(({ id, label, readOnly, isCurrent, createdAt }) => {
          const name = label ?? (isCurrent ? 'This browser' : 'Another device');
          return (
            <li key={id}>
              <Icon name={readOnly ? 'code' : 'person'} />
              <div class="grow">
                <b>{name}</b> {readOnly && <span class="tag">Read-only</span>}
                <br />
                <small>Since {when(createdAt)}</small>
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
    </Panel>
  );
}
