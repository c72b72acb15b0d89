import { type Builder, badInput, defineType, type ObjectType, type SharedType } from '../../../kit/index.ts';
import type { Direction, Position, WorldMap } from '../map.ts';
import { allRegions } from '../regions.ts';
import { type Moved, move } from '../roaming.ts';
import { captureRules } from '../settings.ts';
import { positionOf } from '../trainer.ts';
import { WildBattleType } from './wild-battle.ts';

const DirectionType = defineType((builder) =>
  builder.enumOf<Direction>('Direction', 'A way to step on the map.', {
    UP: 'y − 1.',
    DOWN: 'y + 1.',
    LEFT: 'x − 1.',
    RIGHT: 'x + 1.',
  }),
);

export const PositionType: SharedType<ObjectType<Position>> = defineType((builder) =>
  builder.objectRef<Position>('Position').implement({
    description: 'A tile. (0, 0) is at the top left.',
    fields: (t) => ({
      x: t.exposeInt('x', { description: 'The column.' }),
      y: t.exposeInt('y', { description: 'The row.' }),
    }),
  }),
);

const WorldMapType = defineType((builder) =>
  builder.objectRef<WorldMap>('WorldMap').implement({
    description: 'The grid that trainers walk on.',
    fields: (t) => ({
      width: t.int({ description: 'In tiles.', resolve: (rows) => rows[0]?.length ?? 0 }),
      height: t.int({ description: 'In tiles.', resolve: (rows) => rows.length }),
      rows: t.stringList({
        description: 'From the top, a character a tile: `.` path, `w` tall grass, `#` blocked, `C` the camp.',
        resolve: (rows) => rows,
      }),
    }),
  }),
);

const MoveResult = defineType((builder) =>
  builder.result<Moved>('Move', 'The trainer took a step.', (t) => ({
    position: t.expose('position', { type: PositionType(builder), description: 'Where the step ended.' }),
    battle: t.expose('battle', {
      type: WildBattleType(builder),
      nullable: true,
      description: 'The battle that it began, if any.',
    }),
    player: t.expose('player', { type: 'Player', description: 'The caller as they are now.' }),
  })),
);

export function addMap(builder: Builder): void {
  builder.objectField('Player', 'position', (t) =>
    t.field({
      type: PositionType(builder),
      description: 'Where they stand, on the map of their `region`.',
      resolve: positionOf,
    }),
  );

  builder.queryField('map', (t) =>
    t.field({
      type: WorldMapType(builder),
      description: 'The map of a region. Public.',
      args: { region: t.arg.int({ required: true, defaultValue: 1, description: 'Its number.' }) },
      resolve(_, { region }, { game }) {
        const regions = allRegions(game.rules.of(captureRules));
        const found = regions[region - 1];
        if (found) return found.map;
        throw badInput('region', `must be from 1 to ${regions.length}, not ${region}.`);
      },
    }),
  );

  builder.command('move', {
    type: MoveResult(builder),
    description:
      'Steps one tile. Grass may hide a Pokémon, and the camp heals the party. Refusals: BLOCKED, IN_BATTLE.',
    args: (t) => ({
      direction: t.field({ type: DirectionType(builder), required: true, description: 'Which way.' }),
    }),
    resolve: (args, context) => move(context, args),
  });
}
