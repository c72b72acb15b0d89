import { isDeepStrictEqual } from 'node:util';
import { type Findings, show } from '../findings.ts';
import { afterImport } from '../goal-files.ts';
import { type History, type PlayerHistory, successOf, type VisitHistory } from '../history.ts';

/** In seconds since the deletion. */
function timeline({ from, tries }: NonNullable<VisitHistory['waited']>, failovers: History['failovers']) {
  const spans = (list: number[][]) =>
    list.map((span) => span.map((at) => Math.round((at - from) / 1000)).join(' to '));
  const during = failovers.filter(([began, ended]) => ended > from && began < (tries.at(-1)?.[1] ?? from));
  return `The last tries took ${show(spans(tries.slice(-5)))}, and failovers ${show(spans(during))}.`;
}

export function checkAccounts(found: Findings, { visits, players, failovers }: History) {
  for (const { username, stayerId, race, isNameAcknowledged, waited, after } of visits) {
    const codes = Object.values(race).map((code) => code ?? 'won');
    if (show(codes.sort()) !== show(['USERNAME_TAKEN', 'won']))
      found.account.push(`The race for ${username} ended ${show(codes)}.`);
    const held = players.find(({ id }) => id === stayerId)?.state.username;
    if (!isNameAcknowledged)
      found.account.push(
        `${username} was not freed in time for ${stayerId}. ${waited ? timeline(waited, failovers) : ''}`,
      );
    else if (held !== username || !isDeepStrictEqual(after?.signsIn, [stayerId]))
      found.account.push(`${username} signs in ${show(after?.signsIn)}, and ${stayerId} is called ${held}.`);
    if (after?.leaverHasProfile || after?.leaverHasSession)
      found.account.push(`The deleted rival for ${username} is still there: ${show(after)}.`);
  }
}

/** Every export shows the goals as they were before the import or after it, and the right one where that is known. */
export function checkImport(found: Findings, { name, commands, events, exports }: PlayerHistory) {
  const command = commands.find((each) => each.name === 'importGoals');
  if (!command) return;
  const before = exports[0].shelf;
  const after = afterImport(before, command.variables);
  const hasActed = events.some(({ key }) => key === command.key);
  for (const [index, { sentAt, shelf }] of exports.entries()) {
    const isSettled = index === exports.length - 1 || (successOf(command) && sentAt > command.answeredAt);
    const allowed = isSettled ? [hasActed ? after : before] : [before, after];
    if (!allowed.some((one) => isDeepStrictEqual(shelf, one)))
      found.import.push(`${name} exported ${show(shelf)}, not ${allowed.map(show).join(' or ')}.`);
  }
}
