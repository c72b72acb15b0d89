import { type Signal, signal } from '@preact/signals';

const read = (): string[] => location.hash.split('/').slice(1);

/** The parts of the address after `#/`. */
export const route: Signal<string[]> = signal(read());
addEventListener('hashchange', () => {
  route.value = read();
});

export function battleLink(id: string): string {
  return `/#/battle/${id}`;
}

/** The code of the guild that the address invites to, if it does. */
export function invitationCode(): string | undefined {
  const [screen, action, code] = route.value;
  return screen === 'guild' && action === 'join' ? code : undefined;
}

/** Whoever came in with an invitation on screen has accepted it. */
export const welcomedWith: { code?: string } = {};

export function goToBattle(id: string): void {
  location.hash = `/battle/${id}`;
}

/** The id or code that ends a pasted link, or that was given bare. */
export function endOfLink(text: string): string {
  return text.trim().replace(/^.*\//, '');
}
