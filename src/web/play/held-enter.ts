/** A `keydown` handler. Without it, a held Enter presses the focused button over and over. */
export function dropHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}
