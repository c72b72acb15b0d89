// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.
import type { FieldNode, OperationDefinitionNode } from 'graphql';
import type { Params, Result, Session } from './session.ts';

interface Resume {
  argument: string;
  field: string;
  numberArgument: string | null;
  newest: string | null;
}

type Follow = (
  params: Params,
  operation: OperationDefinitionNode,
  headers: Record<string, string>,
  signal: AbortSignal,
) => AsyncGenerator<Result>;

/** Runs subscriptions. One that is cut opens again, and if it follows a log, goes on after its last result. */
export function createFollower(session: Session): Follow {
  const POSITION = 'tallgrassPosition';
  const RETRY_MS = 1000;

  async function resumeOf({ name }: FieldNode): Promise<Resume | undefined> {
    const data = await session.ask<{
      serverInfo: { subscriptions: { name: string; resume: Resume | null }[] };
    }>('{ serverInfo { subscriptions { name resume { argument field numberArgument newest } } } }');
    return data?.serverInfo.subscriptions.find((entry) => entry.name === name.value)?.resume ?? undefined;
  }

  /** The operation, asking for each result's position and starting after `position`. The page has no printer. */
  function startingAt(params: Params, root: FieldNode, resume: Resume, position: unknown): Params {
    let { query, variables } = params;
    function write(text: string, from = 0, to = from): void {
      query = query.slice(0, from) + text + query.slice(to);
    }
    // The later place first, or it would have moved.
    write(` ${POSITION}: ${resume.field} `, root.selectionSet?.loc?.startToken.end);
    if (position === undefined) return { ...params, query };
    const given = root.arguments?.find(({ name }) => name.value === resume.argument)?.value;
    const literal = JSON.stringify(position);
    const argument = `${resume.argument}: ${literal}`;
    if (given?.kind === 'Variable') variables = { ...variables, [given.name.value]: position };
    else if (given) write(literal, given.loc?.start, given.loc?.end);
    else if (root.arguments?.[0]) write(`${argument}, `, root.arguments[0].loc?.start);
    else write(`(${argument})`, root.name.loc?.end);
    return { ...params, query, variables };
  }

  function namesStart(
    { variables }: Params,
    operation: OperationDefinitionNode,
    root: FieldNode,
    argument: string | null,
  ): boolean {
    const given = root.arguments?.find(({ name }) => name.value === argument)?.value;
    if (given?.kind !== 'Variable') return given !== undefined && given.kind !== 'NullValue';
    const declared = operation.variableDefinitions?.find(
      ({ variable }) => variable.name.value === given.name.value,
    );
    return (variables?.[given.name.value] ?? declared?.defaultValue) !== undefined;
  }

  async function positionFrom(query: string, init: RequestInit): Promise<unknown> {
    let found: unknown = (await session.send({ query }, init).next()).value?.data;
    while (found instanceof Object) [found] = Object.values(found);
    return found ?? undefined;
  }

  return async function* (params, operation, given, signal) {
    // The menu may choose another player meanwhile, whose log this position is no part of.
    const headers = new Headers(given);
    if (session.token && !headers.has('authorization'))
      headers.set('authorization', `Bearer ${session.token}`);
    const [first] = operation.selectionSet.selections;
    // GraphiQL parses a moment after the typing, so the places may be those of an older text.
    const isCurrent = operation.loc?.source.body === params.query;
    const root = isCurrent && first?.kind === 'Field' && first.selectionSet ? first : undefined;
    const resume = root && (await resumeOf(root));
    let position: unknown;
    // Or a cut before the first result would move "now".
    const starts = [resume?.argument ?? null, resume?.numberArgument ?? null];
    if (root && resume?.newest && !starts.some((argument) => namesStart(params, operation, root, argument)))
      position = await positionFrom(resume.newest, { headers, signal });
    headers.set('accept', 'text/event-stream');

    for (let isAgain = false; !signal.aborted; isAgain = true) {
      try {
        const request = root && resume ? startingAt(params, root, resume, position) : params;
        for await (const result of session.send(request, { headers, signal })) {
          const code = result.errors?.[0]?.extensions?.code;
          const passes = code === 'UNAVAILABLE' || (isAgain && code === 'RATE_LIMITED');
          if (passes && !result.data) throw new Error(code);
          const [event] = Object.values(result.data ?? {}) as (Record<string, unknown> | null)[];
          position = event?.[POSITION] ?? position;
          delete event?.[POSITION];
          yield result;
        }
        return;
      } catch {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  };
}
