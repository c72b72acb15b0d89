import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ChecklistField, ImportGoalsDocument, type ImportMode, unwrap } from '../../client/index.ts';
import { plural } from '../../client/numbers.ts';
import { send } from '../state/actions.ts';
import { client } from '../state/api.ts';
import { byServer } from '../state/clock.ts';
import { messageOf } from '../state/messages.ts';
import { toast } from '../state/toasts.ts';
import { Choices } from '../ui/choices.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Problem } from '../ui/problem.tsx';
import { ChecklistOrder } from './checklist-order.tsx';
import { importing } from './dropping.ts';
import { readFile } from './files.ts';
import { ImportPreview, type Preview } from './import-preview.tsx';

const effects: Record<ImportMode, string> = {
  MERGE: 'The file’s goals and score are added to yours. Imported points pay no coins.',
  REPLACE:
    'Your goals, their history and your score are replaced, for good. Export them first to keep a copy.',
};

function setFile(file: File | undefined): void {
  importing.value = { file };
}

export function Import({ timeZone, onDone }: { timeZone: string; onDone: () => void }): VNode {
  const file = importing.value?.file;
  const [mode, setMode] = useState<ImportMode>('MERGE');
  const [checklistOrder, setOrder] = useState<ChecklistField[]>();
  const [read, setRead] = useState<{ text: string; preview: Preview }>();
  const [problem, setProblem] = useState('');

  useEffect(() => {
    let isCurrent = true;
    setRead(undefined);
    setProblem('');
    async function look(chosen: File): Promise<void> {
      const { text, warnings } = await readFile(chosen, { now: byServer(Date.now()), timeZone });
      // Not `send`: a preview is no action, and must not make a lost import's key lapse.
      const { importGoals } = await client.request(ImportGoalsDocument, {
        text,
        mode,
        checklistOrder,
        dryRun: true,
      });
      const preview = unwrap(importGoals);
      if (isCurrent) setRead({ text, preview: { ...preview, warnings: [...warnings, ...preview.warnings] } });
    }
    if (file) look(file).catch((error) => isCurrent && setProblem(messageOf(error)));
    return () => {
      isCurrent = false;
    };
  }, [file, mode, checklistOrder]);

  // A zip has no checklists, and JSON names their numbers.
  const mayNeedOrder = file && !/\.(zip|json)$/i.test(file.name);

  async function commit(text: string): Promise<void> {
    const { goals } = await send(ImportGoalsDocument, { text, mode, checklistOrder, dryRun: false });
    toast(`Imported ${plural(goals.length, 'goal')}.`);
    onDone();
  }

  return (
    <>
      <Field
        label="File"
        type="file"
        hint="Habitica’s user data, Loop’s zip, or an export or save file of goals. Only the goals leave this device, and nothing changes until you confirm."
        onClick={(event) => {
          // Or the same file, mended after its warnings, would be no change.
          event.currentTarget.value = '';
          setFile(undefined);
          setOrder(undefined);
        }}
        onChange={(event) => setFile(event.currentTarget.files?.[0])}
      />
      {file && importing.value?.isDropped && (
        <p>
          Dropped:{' '}
          <b>
            <bdi>{file.name}</bdi>
          </b>
        </p>
      )}
      <Choices
        label="Mode"
        options={{ MERGE: 'Add to my goals', REPLACE: 'Replace my goals' }}
        value={mode}
        onChange={setMode}
      />
      <small>{effects[mode]}</small>
      {mayNeedOrder && <ChecklistOrder onChange={setOrder} />}
      <Problem text={problem} />
      {file && !read && !problem && <Empty title="Reading…" isLoading />}
      {read && (
        <Form
          action={`${mode === 'MERGE' ? 'Add' : 'Replace with'} ${plural(read.preview.goals.length, 'goal')}`}
          look={mode === 'MERGE' ? 'primary' : 'danger'}
          onSubmit={() => commit(read.text)}
        >
          <ImportPreview preview={read.preview} />
        </Form>
      )}
    </>
  );
}
