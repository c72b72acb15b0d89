import type { VNode } from 'preact';
import type { MeWith } from '../state/player.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Export } from './export.tsx';
import { GoalForm } from './goal-form.tsx';
import { GoalList } from './goal-list.tsx';
import { HeatMap } from './heat-map.tsx';
import { Import } from './import.tsx';
import { Level } from './level.tsx';
import { useToday } from './use-today.ts';

export function GoalsScreen({ me }: { me: MeWith<'goals'> }): VNode {
  const today = useToday(me.timeZone);
  return (
    <>
      <div class="row spread">
        <h1>Goals</h1>
        <div class="row">
          <DialogButton look="quiet" text="Import" title="Import goals">
            {(close) => <Import onDone={close} />}
          </DialogButton>
          <DialogButton look="quiet" text="Export" title="Export goals">
            {(close) => <Export today={today} onDone={close} />}
          </DialogButton>
          <DialogButton look="primary" icon="plus" text="New goal" title="New goal">
            {(close) => <GoalForm onDone={close} />}
          </DialogButton>
        </div>
      </div>
      <div class="progress">
        <Level me={me} />
        <section class="card stack" aria-label="Calendar">
          <HeatMap today={today} />
        </section>
      </div>
      <GoalList today={today} />
    </>
  );
}
