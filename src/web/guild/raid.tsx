import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RaidTurnsDocument, type RaidTurnsSubscription, StartRaidDocument } from '../../client/index.ts';
import { plural } from '../../client/numbers.ts';
import { Creature } from '../art/creature.tsx';
import { paidOn } from '../goals/check-ins.tsx';
import { useToday } from '../goals/use-today.ts';
import { TypeTags } from '../pokedex/type-tags.tsx';
import { send, useAction } from '../state/actions.ts';
import { byServer } from '../state/clock.ts';
import type { Me, MeWith } from '../state/player.ts';
import { useNow } from '../state/time.ts';
import { useFolded } from '../state/use-live.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/empty.tsx';
import { momentName } from '../ui/format.ts';
import { Health } from '../ui/health.tsx';
import { Panel } from '../ui/panel.tsx';
import { Problem } from '../ui/problem.tsx';
import type { Guild, Raid } from './use-guild.ts';

type Turn = Extract<RaidTurnsSubscription['battleTurns'], { __typename: 'RaidTurn' }>;

const SHOWN = 8;
const MINUTE_MS = 60_000;

function timeLeft(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / MINUTE_MS));
  if (minutes >= 48 * 60) return plural(Math.round(minutes / 24 / 60), 'day');
  return minutes >= 120 ? plural(Math.floor(minutes / 60), 'hour') : plural(minutes, 'minute');
}

function Fight({ raid }: { raid: Raid }): VNode {
  const [turnsAtFirst] = useState(raid.turnCount);
  const { data: turns = [], problem = '' } = useFolded(
    RaidTurnsDocument,
    { battleId: raid.id, afterTurn: Math.max(0, turnsAtFirst - SHOWN) },
    (before: Turn[] = [], { battleTurns }) => [battleTurns as Turn, ...before].slice(0, SHOWN),
  );
  const [last] = turns;
  const hp = Math.min(raid.hp, last?.hp ?? raid.hp);
  const blow = last && last.number > turnsAtFirst && last.damage > 0 ? last : undefined;
  return (
    <div class="raid">
      <div class="stack">
        <div class={`boss ${hp === 0 ? 'beaten' : ''}`}>
          <div key={blow?.number} class={blow && 'struck'}>
            <Creature species={raid.boss} />
            {blow && <b aria-hidden="true">−{blow.damage}</b>}
          </div>
        </div>
        <div class="row spread">
          <h3>{raid.boss.name}</h3>
          <TypeTags types={raid.boss.types} />
        </div>
        <Health of={raid.boss.name} value={hp} max={raid.maxHp} />
      </div>
      <div role="log" aria-label="Blows">
        <Problem text={problem} />
        <ol class="lines blows">
          {turns.map(({ number, player, damage, log }) => (
            <li key={number}>
              <p class="grow">
                {player && <b class="clip">{player.name}</b>}
                <small>{log.join(' ')}</small>
              </p>
              {damage > 0 && <span class="tag bad">−{damage}</span>}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

function Advice({ raid, me }: { raid: Raid; me: Me }): VNode {
  const today = useToday(me as MeWith<'goals'>);
  if (!raid.fighterIds.includes(me.id))
    return <p class="notice">You came after this raid began. You strike from the next one on.</p>;
  const left = me.checkInsToday ? me.checkInsToday.limit - paidOn(today, me.checkInsToday) : 0;
  return (
    <p>
      {left > 0 ? <a href="#/goals">Tick a goal to strike</a> : 'You have struck all you can today'}
      {left > 0 && `: ${plural(left, 'blow')} left today`}. The first Pokémon of your party deals the blow,
      twice as hard if its type is strong against the boss.
    </p>
  );
}

/** Without `me`, it is for a wall. */
export function RaidCard({ guild: { id: guildId, raid }, me }: { guild: Guild; me?: Me }): VNode {
  const { run, isBusy } = useAction();
  const now = byServer(useNow(MINUTE_MS));
  const isRunning = raid?.status === 'ACTIVE';
  const mayStart = !isRunning && (!raid || now >= Date.parse(raid.nextAt));
  const state = isRunning
    ? `${timeLeft(Date.parse(raid.endsAt) - now)} left`
    : raid?.hp === 0
      ? 'Won!'
      : 'It got away';
  return (
    <Panel
      title="Raid"
      look="raid-panel"
      aside={raid && <span class={raid.hp === 0 ? 'tag gold' : 'tag'}>{state}</span>}
    >
      {raid ? (
        <Fight key={raid.id} raid={raid} />
      ) : (
        <Empty
          title="No raid yet"
          hint="Every check-in strikes a legendary Pokémon. Beat it in time, and all who struck get it. Invite everyone first: only those who are members at the start can strike."
        />
      )}
      {me && isRunning && <Advice raid={raid} me={me} />}
      {raid && !isRunning && raid.hp === 0 && (
        <p>All who struck get {raid.boss.name} and candy, unless they have had spoils this week.</p>
      )}
      {raid && !isRunning && !mayStart && <small>The next can start on {momentName(raid.nextAt)}.</small>}
      {me && mayStart && (
        <Button
          look="primary"
          icon="swords"
          disabled={isBusy}
          onClick={() => run(() => send(StartRaidDocument, { guildId }))}
        >
          Start a raid
        </Button>
      )}
    </Panel>
  );
}
