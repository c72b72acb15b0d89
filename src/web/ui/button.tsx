import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  /** Classes from controls.css: primary, danger, quiet, small. */
  look?: string;
  icon?: IconName;
  /** Its name, where the visible text does not say enough. */
  label?: string;
  disabled?: boolean;
  /** Quick clicks all count. Otherwise a double click acts once. */
  repeats?: boolean;
  /** Without one, the button submits its form. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ look = '', icon, label, disabled, repeats, onClick, children }: Props): VNode {
  // A truly disabled button would drop the keyboard's focus in the middle of a game.
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={(event) => (disabled || (event.detail > 1 && !repeats) ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
