import type { ComponentChildren, VNode } from 'preact';

interface Props {
  title: string;
  /** A class, for a screen that lays its panels out. */
  look?: string;
  /** Shown across from the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, look = '', aside, children }: Props): VNode {
  return (
    <section class={`card stack ${look}`} aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
