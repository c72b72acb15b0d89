import type { VNode } from 'preact';

export function Problem({ text }: { text: string }): VNode | null {
  if (!text) return null;
  return (
    <p class="notice bad" role="alert">
      {text}
    </p>
  );
}
