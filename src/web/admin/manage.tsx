import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  AdminBanPlayerDocument,
  AdminClearStandingDocument,
  AdminCreateRecoveryCodeDocument,
  AdminDeletePlayerDocument,
  AdminGrantCoinsDocument,
  AdminRenamePlayerDocument,
  AdminUnbanPlayerDocument,
  type Metric,
} from '../../client/index.ts';
import type { ConsolePlayersQuery, IfGoalsScoreFragment } from '../generated.ts';
import { send } from '../state/actions.ts';
import type { Lacking } from '../state/fitted.ts';
import { server } from '../state/server.ts';
import { toast } from '../state/toasts.ts';
import { Field } from '../ui/field.tsx';
import { type Fields, Form } from '../ui/form.tsx';
import { word } from '../ui/format.ts';
import { SecretForm } from '../ui/secret-form.tsx';
import { Select } from '../ui/select.tsx';

export type Managed = Lacking<ConsolePlayersQuery['admin']['players']['nodes'][number], IfGoalsScoreFragment>;

interface Deed {
  title: string;
  look?: string;
  explains: string;
  fields?: ComponentChildren;
  run(common: { playerId: string; reason: string }, field: Fields): Promise<unknown>;
  done: string;
}

const RECOVERY = 'Issue a recovery code';

function deedsFor({ name, isBanned }: Managed): Deed[] {
  const boards = server.value.info?.boards ?? [];
  const ban: Deed = {
    title: 'Ban',
    look: 'danger',
    explains: 'They are locked out at once, and hidden from boards and feeds. Nothing of theirs is lost.',
    run: (common) => send(AdminBanPlayerDocument, common),
    done: 'Banned.',
  };
  const unban: Deed = {
    title: 'Unban',
    explains: 'Their sessions, standings and news all come back.',
    run: (common) => send(AdminUnbanPlayerDocument, common),
    done: 'Unbanned.',
  };
  const clear: Deed = {
    title: 'Clear a standing',
    look: 'danger',
    explains: 'They leave the board, for good. Points begin again from 0, and a rating from its start.',
    fields: (
      <Select label="Board" name="metric" options={boards.map((value) => ({ value, text: word(value) }))} />
    ),
    run: (common, field) =>
      send(AdminClearStandingDocument, { ...common, metric: field('metric') as Metric }),
    done: 'Standing cleared.',
  };
  return [
    {
      title: 'Rename',
      explains: 'They can change it again.',
      fields: <Field label="Name" name="name" required defaultValue={name} />,
      run: (common, field) => send(AdminRenamePlayerDocument, { ...common, name: field('name') }),
      done: 'Renamed.',
    },
    isBanned ? unban : ban,
    {
      title: 'Grant coins',
      explains: 'Coins count on no board. An amount below 0 takes them away.',
      fields: <Field label="Amount" name="amount" type="number" required min={-1e9} max={1e9} step={1} />,
      run: (common, field) => send(AdminGrantCoinsDocument, { ...common, amount: Number(field('amount')) }),
      done: 'Coins granted.',
    },
    ...(boards.length > 0 ? [clear] : []),
    {
      title: 'Delete',
      look: 'danger',
      explains: 'All that they have is erased for good, and their username is free again.',
      run: (common) => send(AdminDeletePlayerDocument, common),
      done: 'Deleted.',
    },
  ];
}

export function Manage({ player, close }: { player: Managed; close: () => void }): VNode {
  const deeds = deedsFor(player);
  const titles = deeds.map(({ title }) => title);
  if (player.username) titles.splice(-1, 0, RECOVERY);
  const [chosen, choose] = useState('Rename');
  const deed = deeds.find(({ title }) => title === chosen);
  const common = (field: Fields) => ({ playerId: player.id, reason: field('reason') });
  const reason = (
    <Field label="Reason" name="reason" maxLength={500} hint="Optional, and only for the audit log." />
  );
  return (
    <>
      <Select label="What to do" options={titles.map((text) => ({ value: text, text }))} onChange={choose} />
      {deed && (
        <Form
          key={chosen}
          action={deed.title}
          look={deed.look}
          onSubmit={async (field) => {
            await deed.run(common(field), field);
            close();
            toast(deed.done);
          }}
        >
          <p class="soft">{deed.explains}</p>
          {deed.fields}
          {reason}
        </Form>
      )}
      {chosen === RECOVERY && (
        <SecretForm
          action={RECOVERY}
          label="Recovery code"
          hint="Give it to the player, for “Use a recovery code” where they sign in."
          make={async (field) => (await send(AdminCreateRecoveryCodeDocument, common(field))).recoveryCode}
        >
          <p class="soft">It sets a new password once, within 7 days. Their feed tells them of it.</p>
          {reason}
        </SecretForm>
      )}
    </>
  );
}
