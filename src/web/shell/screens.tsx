import type { FunctionComponent } from 'preact';
import { DuelsScreen } from '../duels/duels-screen.tsx';
import { GoalsScreen } from '../goals/goals-screen.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import type { Me, MeWith } from '../state/player.ts';
import { type Feature, has } from '../state/server.ts';
import type { IconName } from '../ui/icon.tsx';
import { onDemand } from '../ui/on-demand.tsx';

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

const fetchers: (() => void)[] = [];

/** For a screen that no visit needs at once, and that the page therefore does not load. */
function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const Show = onDemand(load);
  fetchers.push(Show.fetch);
  return (props) => <Show>{(View) => <View {...props} />}</Show>;
}

export function fetchScreens(): void {
  for (const fetch of fetchers) fetch();
}

export const BattleScreen: FunctionComponent<{ id: string; me: Me | undefined }> = later(
  async () => (await import('../watch/battle-screen.tsx')).BattleScreen,
);
const PokedexScreen = later(async () => (await import('../pokedex/pokedex-screen.tsx')).PokedexScreen);
const GuildScreen = later(async () => (await import('../guild/guild-screen.tsx')).GuildScreen);
const CharactersScreen = later(
  async () => (await import('../characters/characters-screen.tsx')).CharactersScreen,
);
const AccountScreen = later(async () => (await import('../account/account-screen.tsx')).AccountScreen);

const all = [
  of('capture', { path: '', title: 'Play', icon: 'map', View: PlayScreen }),
  of('pokedex', { path: 'pokedex', title: 'Pokédex', icon: 'book', View: PokedexScreen }),
  of('goals', { path: 'goals', title: 'Goals', icon: 'flag', View: GoalsScreen }),
  of('guilds', { path: 'guild', title: 'Guild', icon: 'people', View: GuildScreen }),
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
