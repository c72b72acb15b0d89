import type { VNode } from 'preact';
import { OwnAccountDocument } from '../generated.ts';
import type { Me } from '../state/player.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { Credentials } from './credentials.tsx';
import { Leaving } from './leaving.tsx';
import { Profile } from './profile.tsx';
import { Sessions } from './sessions.tsx';

export function AccountScreen({ me }: { me: Me }): VNode {
  return (
    <>
      <h1>{me.name}</h1>
      <Loaded from={useQuery(OwnAccountDocument, {})}>
        {({ me: { username, hasLogin, operatorCodeIssuedAt, sessions }, serverInfo: { scopes } }) => (
          <div class="columns">
            <Credentials username={username} hasLogin={hasLogin} operatorCodeAt={operatorCodeIssuedAt} />
            <Profile me={me} />
            <div class="stack loose">
              <Sessions sessions={sessions} scopes={scopes} />
              <Panel title="Build on it">
                <p class="soft">Everything here goes through one GraphQL API, and so can your own code.</p>
                <a class="button" href="/graphql" target="_blank" rel="noopener">
                  Open the playground as this player
                </a>
              </Panel>
              <Leaving username={username} hasLogin={hasLogin} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
