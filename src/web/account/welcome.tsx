import type { VNode } from 'preact';
import { Scenery } from '../art/scenery.tsx';
import { invitationCode, welcomedWith } from '../state/route.ts';
import { has } from '../state/server.ts';
import { Pitch } from './pitch.tsx';
import { WayIn } from './way-in.tsx';

export function Welcome({ notice }: { notice: string | undefined }): VNode {
  welcomedWith.code = invitationCode();
  return (
    <div class="welcome">
      <Scenery />
      <Pitch />
      <div class="card stack">
        {has('accounts') ? (
          <>
            {notice && (
              <p class="notice" role="alert">
                {notice}
              </p>
            )}
            {invitationCode() && (
              <p class="notice">You are invited to a guild. Come in, and you are a member.</p>
            )}
            <WayIn />
          </>
        ) : (
          <p>
            This server makes no players here: it runs without the <code>accounts</code> feature.
          </p>
        )}
        {has('pokedex') && (
          <small>A fan project. Pokémon is a trademark of Nintendo, Creatures Inc. and GAME FREAK inc.</small>
        )}
      </div>
    </div>
  );
}
