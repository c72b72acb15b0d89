import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asGoalFile } from '../../client/goal-files.ts';
import { type ExportFormat, ExportGoalsDocument } from '../../client/index.ts';
import { client } from '../state/api.ts';
import { Choices } from '../ui/choices.tsx';
import { Form } from '../ui/form.tsx';
import { download } from './files.ts';

const formats: Record<ExportFormat, { extension: string; holds: string }> = {
  JSON: {
    extension: 'json',
    holds: 'Everything: goals, schedules, score, history and streaks. It can be imported again.',
  },
  TEXT: {
    extension: 'txt',
    holds: 'The score, then one goal a line, with no history or schedules. It can be imported again.',
  },
  CSV: { extension: 'csv', holds: 'The history, one record a row, for a spreadsheet.' },
};

export function Export({ today, onDone }: { today: string; onDone: () => void }): VNode {
  const [format, setFormat] = useState<ExportFormat>('JSON');
  async function save(): Promise<void> {
    const { me } = await client.request(ExportGoalsDocument, { format });
    download(`goals-${today}.${formats[format].extension}`, asGoalFile(format, me.exportGoals));
    onDone();
  }
  return (
    <Form action="Download" onSubmit={save}>
      <Choices
        label="Format"
        options={{ JSON: 'JSON', TEXT: 'Save file', CSV: 'CSV' }}
        value={format}
        onChange={setFormat}
      />
      <p class="soft">{formats[format].holds}</p>
    </Form>
  );
}
