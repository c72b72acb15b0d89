import type { InputFieldMap } from '@pothos/core';
import { act, actOn } from '../core/commands.ts';
import type { Context } from '../core/context.ts';
import type { Builder, CommandField, ResultType } from './builder.ts';
import { asRefused, PlayerResult } from './results.ts';

export type AnyCommand = CommandField<InputFieldMap, object>;

export function keyArg(builder: Builder, key: AnyCommand['key']): InputFieldMap {
  if (key === 'none') return {};
  const lasts = key === 'forever' ? 'for as long as the player exists' : 'for 24 hours';
  const description = `Makes the request safe to repeat: ${lasts}, the same key and arguments give the first outcome without acting again. Any unique text of up to 256 characters, such as a UUID.`;
  return builder.args((t) => ({ idempotencyKey: t.string({ description }) }));
}

async function run(
  name: string,
  command: AnyCommand,
  args: Record<string, unknown>,
  context: Context,
): Promise<object> {
  if (command.resolve) return await command.resolve(args, context);
  const action = { name, args, forever: command.key === 'forever' };
  if (!command.on) {
    const { outcome, view } = await act(context, {
      ...action,
      decide: (tx) => command.decide?.(tx, args, tx),
    });
    return { ...(outcome as object), player: view };
  }
  const { outcome, player } = await actOn(context, command.on(args), {
    ...action,
    decide: (tx, caller) => command.decide?.(tx, args, caller),
  });
  return { ...(outcome as object), player };
}

export function addCommand(builder: Builder, name: string, command: AnyCommand): void {
  const {
    description,
    args,
    key,
    cost,
    on,
    decide,
    resolve,
    type = PlayerResult(builder) as ResultType<object>,
    ...others
  } = command;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`The command "${name}" has \`${unknown}\`, which is not an option.`);
  if (decide ? resolve : !resolve || on)
    throw new TypeError(
      `The command "${name}" takes either \`decide\`, which may have an \`on\`, or \`resolve\`.`,
    );
  builder.mutationField(name, (t) =>
    t.field({
      type,
      description,
      extensions: { cost },
      args: { ...(args && builder.args(args)), ...keyArg(builder, key) },
      resolve: (_, given, context) =>
        run(name, command, given, context).catch((error: unknown) => asRefused(context, name, error)),
    }),
  );
}
