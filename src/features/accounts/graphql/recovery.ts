import { type Builder, defineType, type ResultType, type SharedType } from '../../../kit/index.ts';
import {
  createRecoveryCode,
  operatorCodePart,
  RecoveryCodeIssued,
  RecoveryCodeUsed,
  recoverAccount,
} from '../recovery.ts';
import { SessionResult } from './sessions.ts';

export const RecoveryCodeResult: SharedType<ResultType<{ code: string }>> = defineType((builder) =>
  builder.result<{ code: string }>(
    'RecoveryCode',
    'A recovery code was made, and any earlier one has ended.',
    (t) => ({
      code: t.exposeString('code', {
        description:
          'For `recoverAccount`, once. It is shown only now. Beside `GameError.code`, select it under an alias.',
      }),
    }),
  ),
);

export function addRecovery(builder: Builder): void {
  builder.objectField('Player', 'operatorCodeIssuedAt', (t) =>
    t.field({
      type: 'DateTime',
      nullable: true,
      description:
        'When the operator last issued a recovery code for this account. It outlasts the code and its event.',
      resolve: (player) => player.part(operatorCodePart),
    }),
  );

  builder.event(RecoveryCodeIssued, 'A recovery code was made for the account.', (t) => ({
    byOperator: t.exposeBoolean('byOperator', { description: 'By the operator, and not by the player.' }),
  }));
  builder.event(RecoveryCodeUsed, 'A recovery code replaced the password, and ended every other session.');

  builder.command('createRecoveryCode', {
    type: RecoveryCodeResult(builder),
    description:
      'Makes a code to keep for when the password is forgotten. It lasts until the password changes.',
    args: (t) => ({ password: t.string({ required: true, description: "The caller's password." }) }),
    key: 'none',
    resolve: (args, context) => createRecoveryCode(context, args),
  });

  builder.command('recoverAccount', {
    type: SessionResult(builder),
    description:
      'Uses up a recovery code to replace the password, and ends every other session. Needs no token, and returns one. If the answer is lost, try `signIn` with the new password.',
    args: (t) => ({
      username: t.string({ required: true, description: 'In any letter case.' }),
      code: t.string({ required: true, description: 'Its letter case, spaces and dashes are ignored.' }),
      password: t.string({ required: true, description: 'The new one: any 8 to 256 characters.' }),
    }),
    key: 'none',
    resolve: (args, context) => recoverAccount(context, args),
  });
}
