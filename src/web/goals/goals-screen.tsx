import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MeWith } from '../state/player.ts';
import { route } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { importing } from './dropping.ts';
import { HeatMap } from './heat-map.tsx';
import { Dialogs } from './lazy-dialogs.ts';
import { Level } from './level.tsx';
import { Today } from './today.tsx';
import { useToday } from './use-today.ts';

const views = { today: 'Today', all: 'All goals', archived: 'Archived' };

const List = onDemand(() => import('./goal-list.tsx'));

function closeImport(): void {
  importing.value = undefined;
}

export function GoalsScreen({ me }: { me: MeWith<'goals'> }): VNode {
  const today = useToday(me);
  const [, named] = route.value;
  const view = named === 'all' || named === 'archived' ? named : 'today';
  useEffect(() => {
    Dialogs.fetch();
    List.fetch();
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
              <Dialogs>{({ Import }) => <Import timeZone={me.timeZone} onDone={closeImport} />}</Dialogs>
            </Dialog>
          )}
          <DialogButton look="quiet" text="Export" title="Export goals">
            {(close) => <Dialogs>{({ Export }) => <Export today={today} onDone={close} />}</Dialogs>}
          </DialogButton>
          <DialogButton look="primary" icon="plus" text="New goal" title="New goal">
            {(close) => <Dialogs>{({ GoalForm }) => <GoalForm onDone={close} />}</Dialogs>}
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
          <List>
            {({ GoalList }) => <GoalList key={view} today={today} archived={view === 'archived'} />}
          </List>
        )}
      </section>
    </>
  );
}
