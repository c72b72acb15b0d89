import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MeWith } from '../state/player.ts';
import { route } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { importing } from './dropping.ts';
import { GoalList } from './goal-list.tsx';
import { HeatMap } from './heat-map.tsx';
import { fetchDialogs, Lazy } from './lazy-dialogs.tsx';
import { Level } from './level.tsx';
import { Today } from './today.tsx';
import { useToday } from './use-today.ts';

const views = { today: 'Today', all: 'All goals', archived: 'Archived' };

function closeImport(): void {
  importing.value = undefined;
}

export function GoalsScreen({ me }: { me: MeWith<'goals'> }): VNode {
  const today = useToday(me);
  const [, named] = route.value;
  const view = named === 'all' || named === 'archived' ? named : 'today';
  useEffect(() => {
    fetchDialogs();
    return closeImport;
  }, []);
  return (
    <>
      <div class="row spread">
        <h1>Goals</h1>
        <div class="row">
          <Button look="quiet" onClick={() => (importing.value = {})}>
            Import
          </Button>
          {importing.value && (
            <Dialog title="Import goals" onClose={closeImport}>
              <Lazy>{({ Import }) => <Import timeZone={me.timeZone} onDone={closeImport} />}</Lazy>
            </Dialog>
          )}
          <DialogButton look="quiet" text="Export" title="Export goals">
            {(close) => <Lazy>{({ Export }) => <Export today={today} onDone={close} />}</Lazy>}
          </DialogButton>
          <DialogButton look="primary" icon="plus" text="New goal" title="New goal">
            {(close) => <Lazy>{({ GoalForm }) => <GoalForm onDone={close} />}</Lazy>}
          </DialogButton>
        </div>
      </div>
      <div class="progress">
        <Level me={me} />
        <section class="card stack" aria-label="Calendar">
          <HeatMap today={today} />
        </section>
      </div>
      <section class="stack goal-views" aria-label="Your goals">
        <Choices
          label="View"
          options={views}
          value={view}
          onChange={(next) => location.replace(`#/goals/${next}`)}
        />
        {view === 'today' ? (
          <Today today={today} />
        ) : (
          <GoalList key={view} today={today} archived={view === 'archived'} />
        )}
      </section>
    </>
  );
}
