import type { VNode } from 'preact';
import { savedSignal } from '../state/saved.ts';
import { Icon } from '../ui/icon.tsx';

/** Null follows the system. */
const theme = savedSignal('tallgrass.theme');
theme.subscribe((name) => document.documentElement.setAttribute('data-theme', name ?? 'system'));

function toggle(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme.value ?? system) === 'dark' ? 'light' : 'dark';
  theme.value = next === system ? null : next;
}

export function ThemeToggle(): VNode {
  return (
    <button
      type="button"
      class="tool"
      aria-label="Switch day and night"
      title="Switch day and night"
      onClick={toggle}
    >
      <Icon name="theme" />
    </button>
  );
}
