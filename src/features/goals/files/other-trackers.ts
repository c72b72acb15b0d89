import { unreadable } from './saved-game.ts';

const WHERE =
  'Drop it on the web app, or run "tallgrass goals import FILE". Both turn it into goals before they send it';

/** Only the start of a file is searched for these. */
const TABLES = {
  "Habitica's history CSV": /^"?Task Name"?[,;\t]"?Task ID"?[,;\t]/im,
  "Loop Habit Tracker's Habits.csv":
    /^"?Position"?[,;\t]"?Name"?[,;\t].*(?:NumRepetitions|FrequencyNumerator)/im,
  'a table of Loop Habit Tracker':
    /^(?:"?Date"?[,;\t].*[\r\n]+"?\d{4}-\d\d-\d\d"?[,;\t]"?(?:-?\d[\d.]*"?(?:[,;\t\r\n]|$)|YES_|NO\b|SKIP|UNKNOWN|Entry\()|\d{4}-\d\d-\d\d,-?\d+\r?\n\d{4}-)/i,
};

const isHabiticaUser = (text: string): boolean =>
  /"(?:apiToken|tasksOrder)"\s*:|<apiToken>[\da-f]{8}-/.test(text);

const isHabiticaList = (text: string): boolean =>
  [/"type"\s*:\s*"(?:habit|daily|todo|reward)"/, /"text"\s*:/, /"priority"\s*:\s*[\d"]/].every((sign) =>
    sign.test(text),
  );

/** The apps convert these files, in client/habit-files, so that the secrets in them stay with their owner. This quotes nothing of one. */
export function refuseOtherTrackers(text: string): void {
  if (isHabiticaUser(text)) {
    throw unreadable(
      `This is Habitica's user data, which holds that account's API token and e-mail. ${WHERE}, and send nothing else. None of it was kept here.`,
    );
  }
  const start = text.slice(0, 4096);
  const what =
    (start.startsWith('PK\x03\x04') && 'a zip, as Loop Habit Tracker exports') ||
    (isHabiticaList(text) && "Habitica's task list") ||
    Object.entries(TABLES).find(([, sign]) => sign.test(start))?.[0];
  if (what) throw unreadable(`This is ${what}. ${WHERE}.`);
}
