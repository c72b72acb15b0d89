import type { VNode } from 'preact';

const logo = new URL('./logo.svg', import.meta.url).href;

export function Brand(): VNode {
  return (
    <a class="brand" href="/#/">
      <img src={logo} alt="" />
      <span>Tallgrass</span>
    </a>
  );
}
