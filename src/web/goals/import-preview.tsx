import type { VNode } from 'preact';
import type { ImportGoalsMutation } from '../../client/index.ts';
import { count, plural } from '../../client/numbers.ts';
import { habitFacts } from '../../client/schedules.ts';
import type { Success } from '../state/actions.ts';
import { isolateNames } from '../ui/bidi.ts';
import { kinds } from './kinds.ts';

export type Preview = Success<ImportGoalsMutation>;

export function ImportPreview({ preview: { goals, warnings, fileScore } }: { preview: Preview }): VNode {
  return (
    <>
      <p role="status">
        <b>
          {plural(goals.length, 'goal')}, {fileScore == null ? 'no score' : `a score of ${count(fileScore)}`},{' '}
          {plural(warnings.length, 'warning')}
        </b>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section class="preview stack" aria-label="Preview" tabIndex={0}>
        {warnings.map(({ line, message }, index) => (
          <p key={index} class="notice">
            {line != null && <b>Line {line}: </b>}
            {isolateNames(message)}
          </p>
        ))}
        <ul class="lines">
          {goals.map((goal, index) => (
            <li key={index}>
              <span class="grow">
                <b>{goal.name}</b> <small>{goal.description}</small>
                <small class="facts">{habitFacts(goal).join(' · ')}</small>
              </span>
              {goal.target != null && (
                <small>
                  {goal.done}/{goal.target}, bonus {goal.bonus}
                </small>
              )}
              <span class="tag gold">+{count(goal.points)}</span>
              <span class="tag">{goal.isComplete ? 'Complete' : kinds[goal.kind]}</span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
