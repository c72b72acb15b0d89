import { type Builder, publicProfile } from '../../kit/index.ts';
import { actOnGuild, GuildResult, GuildType } from '../guilds/index.ts';
import { SpeciesType, speciesOf } from '../pokedex/index.ts';
import { startRaid } from './fighting.ts';
import { asBattle, latestRaid, type RaidBattle, type RaidTurn } from './raid-store.ts';
import { nextStart } from './rules.ts';
import { raidRules } from './settings.ts';
import { SpoilsWon } from './spoils.ts';

export function addRaids(builder: Builder): void {
  const RaidType = builder.objectRef<RaidBattle>('Raid').implement({
    description:
      "A guild's fight with a boss, in which each check-in that pays strikes a blow. It is won at 0 HP.",
    interfaces: ['Battle'],
    fields: (t) => ({
      boss: t.field({
        type: SpeciesType(builder),
        description: 'A legendary species.',
        resolve: ({ boss }) => speciesOf(boss),
      }),
      hp: t.exposeInt('hp', { description: 'What the boss has left.' }),
      maxHp: t.exposeInt('maxHp', { description: 'What it began with: so much for each member.' }),
      endsAt: t.expose('endsAt', { type: 'DateTime', description: 'When time runs out.' }),
      nextAt: t.field({
        type: 'DateTime',
        description: 'From when the guild can start another.',
        resolve: (raid, _, { game }) => nextStart(raid, game.rules.of(raidRules)),
      }),
      fighterIds: t.idList({
        description: 'The members at its start. Only they strike.',
        resolve: ({ damageBy }) => Object.keys(damageBy),
      }),
    }),
  });

  builder.objectRef<RaidTurn>('RaidTurn').implement({
    description: "A raid's start, a blow, or its running out of time.",
    interfaces: ['BattleTurn'],
    fields: (t) => ({
      player: t.field({
        type: 'Profile',
        nullable: true,
        description: 'Who struck, if anyone did.',
        resolve: ({ playerId }, _, context) => (playerId ? publicProfile(context, playerId) : null),
      }),
      damage: t.exposeInt('damage', { description: 'Of the blow, or 0.' }),
      hp: t.exposeInt('hp', { description: "The boss's, after it." }),
    }),
  });

  builder.objectField(GuildType(builder), 'raid', (t) =>
    t.field({
      type: RaidType,
      nullable: true,
      description: 'The latest one. `battle` also has the one before.',
      resolve({ view }) {
        const raid = view && latestRaid(view);
        return view && raid && asBattle(view, raid);
      },
    }),
  );

  builder.command('startRaid', {
    type: GuildResult(builder),
    description: 'Starts a raid. For any member. Refusals: NOT_FOUND; LIMIT_REACHED, before `Raid.nextAt`.',
    args: (t) => ({ guildId: t.id({ required: true, description: "The guild's id." }) }),
    resolve: (args, context) =>
      actOnGuild(context, { name: 'startRaid', args, decide: (tx, guild) => startRaid(tx, guild.memberIds) }),
  });

  builder.event(
    SpoilsWon,
    'A raid in which the player struck was won. At most one a week pays: from Monday, in UTC.',
    (t) => ({
      battleId: t.exposeID('battleId', { description: 'The raid.' }),
      speciesNumber: t.exposeInt('speciesNumber', { description: "The boss's." }),
      pokemonId: t.exposeID('pokemonId', { description: 'The boss, now caught.' }),
      pokemonLevel: t.exposeInt('pokemonLevel', { description: 'Its level.' }),
      candy: t.exposeInt('candy', { description: "The player's, with the spoils." }),
    }),
  );
}
