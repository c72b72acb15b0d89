import type { VNode } from 'preact';
import { isolateNames } from './bidi.ts';

export function Log({ turns }: { turns: readonly { number: number; log: string[] }[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <div class="log" role="log" aria-label="Turn log" tabIndex={0}>
      <ol>
        {turns.map(({ number, log }) => (
          <li key={number}>{log.map(isolateNames).join(' ')}</li>
        ))}
      </ol>
    </div>
  );
}
