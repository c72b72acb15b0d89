import type { View } from '../../../engine/view.ts';
import { builder, type ObjectType } from '../../../graphql/builder.ts';
import { idempotencyKeyArg, orRefusal, type ResultType, resultType } from '../../../graphql/results.ts';
import { viewer } from '../access.ts';
import { playerEvents } from '../events.ts';
import { type PublicProfile, profileOf } from '../profile.ts';
import { updatePlayer } from '../service.ts';
import { coinsOf } from '../wallet.ts';

/** Each feature adds its own fields, with `builder.objectFields(Player, ...)`. */
export const Player: ObjectType<View> = builder.objectRef<View>('Player').implement({
  description: 'The caller, with all that is private to them. Everyone else is a `Profile`.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Public: it is also the id of their `Profile`.' }),
    name: t.string({
      description: 'Shown to others. Not unique.',
      resolve: (player) => profileOf(player).name,
    }),
    timeZone: t.string({
      description: 'The IANA zone whose calendar days their goal records belong to.',
      resolve: (player) => profileOf(player).timeZone,
    }),
    isSandbox: t.boolean({
      description: 'Made with a seed: reproducible, and out of leaderboards, world data and the lobby.',
      resolve: (player) => profileOf(player).sandbox,
    }),
    sequence: t.field({
      type: 'SafeInt',
      description:
        'Of the newest event. Read it with the state and pass it to `playerEvents` to miss nothing.',
      resolve: (player) => player.head(playerEvents).number,
    }),
    coins: t.field({
      type: 'SafeInt',
      description: 'Earned from goals and spent on balls. An undo can take it below 0.',
      resolve: coinsOf,
    }),
  }),
});

export const Profile: ObjectType<PublicProfile> = builder.objectRef<PublicProfile>('Profile').implement({
  description: 'What anyone may know of a player.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The player's id." }),
    name: t.exposeString('name', { description: 'Their name now, or "Deleted player".' }),
  }),
});

export const PlayerResult: ResultType<{ player: View }> = resultType(
  'Player',
  'The player has changed.',
  (t) => ({
    player: t.expose('player', { type: Player, description: 'The caller, after the change.' }),
  }),
);

builder.queryField('me', (t) =>
  t.field({
    type: Player,
    description: 'The caller. Needs a token.',
    resolve: (_, __, context) => viewer(context),
  }),
);

builder.mutationField('updatePlayer', (t) =>
  t.field({
    type: PlayerResult,
    description: "Changes the caller's name or time zone. What is left out stays.",
    args: {
      name: t.arg.string({ description: 'One line of up to 64 characters.' }),
      timeZone: t.arg.string({ description: 'An IANA zone. Earlier records keep their days.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(updatePlayer(context, args)),
  }),
);
