import type { View } from '../../engine/view.ts';
import type { Context } from '../../graphql/context.ts';
import { badInput } from '../../graphql/paging.ts';
import { checkName } from '../../kernel/input.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import type { Pull } from '../../realtime/pull.ts';
import { act, type Keyed, viewer } from './access.ts';
import { type EventKind, emit, type PlayerEvent, playerEvents } from './events.ts';
import { NAMES, profileOf, profilePart } from './profile.ts';

export const PlayerUpdated: EventKind<{ playerName: string; timeZone: string }> = { name: 'PlayerUpdated' };

export async function updatePlayer(
  context: Context,
  args: Keyed & { name?: string | null; timeZone?: string | null },
): Promise<{ player: View }> {
  const { view } = await act(context, {
    name: 'updatePlayer',
    args,
    decide: (tx) => {
      const profile = profileOf(tx);
      const name = checkName('name', args.name ?? profile.name);
      const timeZone = checkTimeZone(args.timeZone ?? profile.timeZone);
      if (name === profile.name && timeZone === profile.timeZone) return;
      tx.set(profilePart, { ...profile, name, timeZone });
      emit(tx, PlayerUpdated, `You are ${name}, in ${timeZone}.`, { playerName: name, timeZone });
      if (name !== profile.name && !profile.sandbox) tx.touch(NAMES);
    },
  });
  return { player: view };
}

export async function followEvents(
  context: Context,
  after: number | null | undefined,
): Promise<Pull<PlayerEvent>> {
  const player = await viewer(context);
  if (after && after < 0) throw badInput('after', `must be 0 or more, not ${after}.`);
  return context.game.feeds.follow(player.aggregate, playerEvents, after ?? player.head(playerEvents).number);
}
