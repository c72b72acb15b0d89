import type { FunctionComponent } from 'preact';
import { AccountScreen } from '../account/account-screen.tsx';
import { CharactersScreen } from '../characters/characters-screen.tsx';
import { DuelsScreen } from '../duels/duels-screen.tsx';
import { GoalsScreen } from '../goals/goals-screen.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { PokedexScreen } from '../pokedex/pokedex-screen.tsx';
import type { Me, MeWith } from '../state/player.ts';
import { type Feature, has } from '../state/server.ts';
import type { IconName } from '../ui/icon.tsx';

export interface Screen<Player = Me> {
  /** What follows `#/` in the address. */
  path: string;
  title: string;
  icon: IconName;
  View: FunctionComponent<{ me: Player }>;
}

/** A screen shows only where its feature is, and so may count on that feature's part of the player. */
function of<Name extends Feature>(feature: Name, screen: Screen<MeWith<Name>>): [Feature, Screen] {
  return [feature, screen as Screen];
}

const all = [
  of('capture', { path: '', title: 'Play', icon: 'map', View: PlayScreen }),
  of('pokedex', { path: 'pokedex', title: 'Pokédex', icon: 'book', View: PokedexScreen }),
  of('goals', { path: 'goals', title: 'Goals', icon: 'flag', View: GoalsScreen }),
  of('characters', { path: 'characters', title: 'Characters', icon: 'shield', View: CharactersScreen }),
  of('duels', { path: 'duels', title: 'Duels', icon: 'swords', View: DuelsScreen }),
  of('accounts', { path: 'account', title: 'Account', icon: 'person', View: AccountScreen }),
];

/** Those that the server has. */
export function screens(): Screen[] {
  return all.filter(([feature]) => has(feature)).map(([, screen]) => screen);
}

/** `#/` leads to the first. */
export function screenAt(path: string): Screen | undefined {
  return screens().find((screen) => path === '' || screen.path === path);
}
