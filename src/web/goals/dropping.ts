import { type Signal, signal } from '@preact/signals';
import { visit } from '../state/player.ts';
import { has } from '../state/server.ts';

/** While the import dialog is open: the file that it shows, if it has one. */
export const importing: Signal<{ file?: File; isDropped?: true } | undefined> = signal(undefined);

/** A file that is dropped anywhere on the app is previewed for import. */
export function acceptDroppedFiles(): void {
  function takes(event: DragEvent): boolean {
    const isWelcome = has('goals') && !!visit.value.me && !!event.dataTransfer?.types.includes('Files');
    if (isWelcome) event.preventDefault();
    return isWelcome;
  }
  addEventListener('dragover', takes);
  addEventListener('drop', (event) => {
    if (!takes(event)) return;
    if (!location.hash.startsWith('#/goals')) location.hash = '/goals';
    importing.value = { file: event.dataTransfer?.files[0], isDropped: true };
  });
}
