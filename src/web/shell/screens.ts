import type { FunctionComponent } from 'preact';
import { AccountScreen } from '../account/account-screen.tsx';
import { CharactersScreen } from '../characters/characters-screen.tsx';
import { DuelsScreen } from '../duels/duels-screen.tsx';
import { GoalsScreen } from '../goals/goals-screen.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { PokedexScreen } from '../pokedex/pokedex-screen.tsx';
import type { Me } from '../state/player.ts';
import type { IconName } from '../ui/icon.tsx';

interface Screen {
  /** What follows `#/` in the address. */
  path: string;
  title: string;
  icon: IconName;
  View: FunctionComponent<{ me: Me }>;
}

export const screens: Screen[] = [
  { path: '', title: 'Play', icon: 'map', View: PlayScreen },
  { path: 'pokedex', title: 'Pokédex', icon: 'book', View: PokedexScreen },
  { path: 'goals', title: 'Goals', icon: 'flag', View: GoalsScreen },
  { path: 'characters', title: 'Characters', icon: 'shield', View: CharactersScreen },
  { path: 'duels', title: 'Duels', icon: 'swords', View: DuelsScreen },
  { path: 'account', title: 'Account', icon: 'person', View: AccountScreen },
];
