import { builder, enumType, type ObjectType } from '../../../graphql/builder.ts';
import { idempotencyKeyArg, orRefusal, resultType } from '../../../graphql/results.ts';
import { Player } from '../../players/graphql/player.ts';
import type { Direction, Position, WorldMap } from '../map.ts';
import { type Moved, move } from '../roaming.ts';
import { captureRules } from '../settings.ts';
import { positionOf } from '../trainer.ts';
import { WildBattleType } from './wild-battle.ts';

const DirectionType = enumType<Direction>('Direction', 'A way to step on the map.', {
  UP: 'y − 1.',
  DOWN: 'y + 1.',
  LEFT: 'x − 1.',
  RIGHT: 'x + 1.',
});

export const PositionType: ObjectType<Position> = builder.objectRef<Position>('Position').implement({
  description: 'A tile. (0, 0) is at the top left.',
  fields: (t) => ({
    x: t.exposeInt('x', { description: 'The column.' }),
    y: t.exposeInt('y', { description: 'The row.' }),
  }),
});

const WorldMapType = builder.objectRef<WorldMap>('WorldMap').implement({
  description: 'The grid that trainers walk on.',
  fields: (t) => ({
    width: t.int({ description: 'In tiles.', resolve: (rows) => rows[0]?.length ?? 0 }),
    height: t.int({ description: 'In tiles.', resolve: (rows) => rows.length }),
    rows: t.stringList({
      description: 'From the top, a character a tile: `.` path, `w` tall grass, `#` blocked, `C` the camp.',
      resolve: (rows) => rows,
    }),
  }),
});

const MoveResult = resultType<Moved>('Move', 'The trainer took a step.', (t) => ({
  position: t.expose('position', { type: PositionType, description: 'Where the step ended.' }),
  battle: t.expose('battle', {
    type: WildBattleType,
    nullable: true,
    description: 'The battle that it began, if any.',
  }),
  player: t.expose('player', { type: Player, description: 'The caller as they are now.' }),
}));

builder.objectField(Player, 'position', (t) =>
  t.field({
    type: PositionType,
    description: 'Where they stand.',
    resolve: (player, _, { game }) => positionOf(game, player),
  }),
);

builder.queryField('map', (t) =>
  t.field({
    type: WorldMapType,
    description: 'The map. Public.',
    resolve: (_, __, { game }) => game.rules.of(captureRules).map,
  }),
);

builder.mutationField('move', (t) =>
  t.field({
    type: MoveResult,
    description:
      'Steps one tile. Grass may hide a Pokémon, and the camp heals the party. Refusals: BLOCKED, IN_BATTLE.',
    args: {
      direction: t.arg({ type: DirectionType, required: true, description: 'Which way.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(move(context, args)),
  }),
);
