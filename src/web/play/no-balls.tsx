import type { VNode } from 'preact';
import { has } from '../state/server.ts';

export function NoBalls(): VNode {
  return (
    <p class="soft no-balls">
      No balls left.{' '}
      {has('goals') ? (
        <>
          Earn coins with your <a href="#/goals">goals</a>, and buy more in the shop.
        </>
      ) : (
        'The shop has more.'
      )}
    </p>
  );
}
