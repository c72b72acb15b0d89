import type { InputFieldMap } from '@pothos/core';
import { actAsAdmin, MAX_REASON_LENGTH } from '../core/admin/commands.ts';
import type { AdminCommandField, Builder, ResultType } from './builder.ts';
import { keyArg } from './command.ts';
import { asRefused } from './results.ts';

export type AnyAdminCommand = AdminCommandField<InputFieldMap, object>;

export function addAdminCommand(builder: Builder, name: string, command: AnyAdminCommand): void {
  const {
    description,
    args,
    key,
    on,
    decide,
    details,
    type = builder.DoneResult as ResultType<object>,
    ...others
  } = command;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`The command "${name}" has \`${unknown}\`, which is not an option.`);
  if (!on || !decide) throw new TypeError(`The operator's command "${name}" takes \`on\` and \`decide\`.`);
  const reasonArg = builder.args((t) => ({
    reason: t.string({
      description: `For the audit log, in up to ${MAX_REASON_LENGTH} characters. No player sees it.`,
    }),
  }));
  builder.mutationField(name, (t) =>
    t.field({
      type,
      description: description && `${description} Needs ADMIN_KEY.`,
      extensions: { admin: true },
      args: { ...(args && builder.args(args)), ...reasonArg, ...keyArg(builder, key) },
      resolve: (_, given, context) =>
        actAsAdmin(context, on(given), {
          name,
          args: given,
          decide: (tx) => decide(tx, given),
          details: details && ((success) => details(given, success)),
        }).catch((error: unknown) => asRefused(context, name, error)),
    }),
  );
}
