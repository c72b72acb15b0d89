import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ChecklistField, ImportGoalsDocument, type ImportMode, unwrap } from '../../client/index.ts';
import { send } from '../state/actions.ts';
import { client } from '../state/api.ts';
import { messageOf } from '../state/messages.ts';
import { toast } from '../state/toasts.ts';
import { Choices } from '../ui/choices.tsx';
import { Empty } from '../ui/empty.tsx';
import { Field } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { plural } from '../ui/format.ts';
import { Problem } from '../ui/problem.tsx';
import { ChecklistOrder } from './checklist-order.tsx';
import { readText } from './files.ts';
import { ImportPreview, type Preview } from './import-preview.tsx';

const effects: Record<ImportMode, string> = {
  MERGE: 'The file’s goals and score are added to yours. Imported points pay no coins.',
  REPLACE:
    'Your goals, their history and your score are replaced, for good. Export them first to keep a copy.',
};

export function Import({ onDone }: { onDone: () => void }): VNode {
  const [file, setFile] = useState<File>();
  const [mode, setMode] = useState<ImportMode>('MERGE');
  const [checklistOrder, setOrder] = useState<ChecklistField[]>();
  const [read, setRead] = useState<{ text: string; preview: Preview }>();
  const [problem, setProblem] = useState('');

  useEffect(() => {
    let isCurrent = true;
    setRead(undefined);
    setProblem('');
    async function look(chosen: File): Promise<void> {
      const text = await readText(chosen);
      // Not `send`: a preview is no action, and must not make a lost import's key lapse.
      const { importGoals } = await client.request(ImportGoalsDocument, {
        text,
        mode,
        checklistOrder,
        dryRun: true,
      });
      const preview = unwrap(importGoals);
      if (isCurrent) setRead({ text, preview });
    }
    if (file) look(file).catch((error) => isCurrent && setProblem(messageOf(error)));
    return () => {
      isCurrent = false;
    };
  }, [file, mode, checklistOrder]);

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
        hint="A JSON export, or a text save file. Nothing changes until you confirm."
        onClick={(event) => {
          // Or the same file, mended after its warnings, would be no change.
          event.currentTarget.value = '';
          setFile(undefined);
          setOrder(undefined);
        }}
        onChange={(event) => setFile(event.currentTarget.files?.[0])}
      />
      <Choices
        label="Mode"
        options={{ MERGE: 'Add to my goals', REPLACE: 'Replace my goals' }}
        value={mode}
        onChange={setMode}
      />
      <small>{effects[mode]}</small>
      {file && <ChecklistOrder onChange={setOrder} />}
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
