import './guide.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { CreateGoalDocument } from '../../client/index.ts';
import { FirstStepsDocument } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import type { Me } from '../state/player.ts';
import { route } from '../state/route.ts';
import { useFolded } from '../state/use-live.ts';
import { Button } from '../ui/button.tsx';
import { guided } from './guided.ts';

const STARTERS = ['Drink a glass of water', 'Stretch for a minute', 'Read a page'];

interface Step {
  /** Any of these events ends it. */
  events: string[];
  title: string;
  text: string;
  /** The screen that it is done on. */
  path: '' | 'goals';
}

// A new player's bag is full, so the catch comes before the shop.
const steps: Step[] = [
  {
    events: ['GoalCreated', 'GoalsImported'],
    title: 'Set a goal',
    text: 'Real life pays for this game. Pick something that you can do now.',
    path: 'goals',
  },
  {
    events: ['GoalRecorded'],
    title: 'Do it, and tick it',
    text: 'A tick pays coins and a candy.',
    path: 'goals',
  },
  {
    events: ['PokemonCaught'],
    title: 'Catch a Pokémon',
    text: 'Walk in the tall grass until one appears, then throw a ball.',
    path: '',
  },
  {
    events: ['BallsBought'],
    title: 'Buy a ball',
    text: 'Your tick’s coins pay for the next catch. The shop is by your bag.',
    path: '',
  },
  {
    events: ['PokemonTrained'],
    title: 'Give it a candy',
    text: 'Press Train, under Candy. Each candy is a level, and levels lead to evolution.',
    path: '',
  },
];

function end(): void {
  guided.value = null;
}

function Card({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card guide" aria-label="First steps">
      <h2 aria-live="polite">
        <span class="tag gold">{note}</span> {title}
      </h2>
      <Button look="quiet small" icon="close" label="End the tour" onClick={end} />
      {children}
    </section>
  );
}

/** Leads a newcomer round the loop once. What they have done comes from their own feed, so any order and any device count. */
export function Guide({ me }: { me: Me }): VNode | null {
  const { run, isBusy } = useAction();
  const { data: done = [], error } = useFolded(
    FirstStepsDocument,
    {},
    (types: string[] = [], { playerEvents }) => [...types, playerEvents.__typename],
  );
  useEffect(() => {
    if (hasCode(error, 'EXPIRED')) end();
  }, [error]);
  if (done.length === 0 && me.sequence > 0) return null;

  const index = steps.findIndex(({ events }) => !events.some((type) => done.includes(type)));
  const step = steps[index];
  if (!step) {
    return (
      <Card title="That is the whole loop" note="Done">
        <p>
          Tomorrow’s ticks pay more candy and more balls. New species open new regions, and a guild fights
          bosses with its ticks.
        </p>
      </Card>
    );
  }
  const start = (name: string): Promise<void> =>
    run(async () => {
      await send(CreateGoalDocument, { input: { kind: 'ETERNAL', name, points: 10 } });
      location.hash = '#/goals';
    });
  const isElsewhere = (route.value[0] ?? '') !== step.path;
  return (
    <Card title={step.title} note={`${index + 1} of ${steps.length}`}>
      <p>{step.text}</p>
      <div class="row">
        {index === 0 &&
          STARTERS.map((name) => (
            <Button key={name} look="small" disabled={isBusy} onClick={() => start(name)}>
              {name}
            </Button>
          ))}
        {isElsewhere && (
          <a class={index === 0 ? 'button small quiet' : 'button small primary'} href={`#/${step.path}`}>
            {index === 0 ? 'Write my own' : step.path ? 'To your goals' : 'To the map'}
          </a>
        )}
      </div>
    </Card>
  );
}
