import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pause } from '../../client/backoff.ts';
import { Icon, type IconName } from './icon.tsx';

const DOUBLE_CLICK_MS = 400;

interface Props {
  /** Classes from controls.css: primary, danger, quiet, small. */
  look?: string;
  icon?: IconName;
  /** Its name, where the visible text does not say enough. */
  label?: string;
  disabled?: boolean;
  /** Quick clicks all count. Otherwise an action leaves the button off for a moment, so a double click acts once. */
  repeats?: boolean;
  /** Without one, the button submits its form. If it returns a promise, the button is off until that settles. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

let lastClicked: EventTarget | null = null;

export function Button({ look = '', icon, label, disabled, repeats, onClick, children }: Props): VNode {
  const [isActing, setActing] = useState(false);
  const isOff = disabled || isActing;

  function click(event: MouseEvent): void {
    // The second half of a double click is not meant for a button that the first half has put under the pointer.
    const isStray = event.detail === 2 && !repeats && event.currentTarget !== lastClicked;
    lastClicked = event.currentTarget;
    if (isOff || isStray) {
      event.preventDefault();
      return;
    }
    const result = onClick?.();
    if (onClick && !(result instanceof Promise)) return;
    setActing(true);
    const rest = event.detail > 0 && !repeats && pause(DOUBLE_CLICK_MS);
    void Promise.all([result, rest]).finally(() => setActing(false));
  }

  // A truly disabled button would drop the keyboard's focus in the middle of a game.
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onKeyDown={ignoreHeldEnter}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
