import { TallgrassError } from '../../client/index.ts';
import { plural } from '../../client/numbers.ts';
import { isolateNames } from '../ui/bidi.ts';

// The server words its messages for those who call the API. Many suit a player too, and hold figures that only the
// server knows, so those pass. The rest get the app's words.

const OUT_OF_DATE = 'This screen is out of date. Reload it, and try again.';
const SIGNED_OUT = 'Your session has ended. Sign in again.';
const REFUSED = 'The server could not take that. Check it, or reload and try again.';

/** By code and field or reason, or else by code alone. */
const replacements: Record<string, string> = {
  NETWORK_ERROR: 'The server did not answer. This screen will catch up when it is back.',
  UNAVAILABLE: 'The server is not available just now. Try again in a moment.',
  INTERNAL_SERVER_ERROR: 'Something went wrong on the server. Try again in a moment.',
  UNAUTHENTICATED: SIGNED_OUT,
  TOKEN_CHANGED: 'Another player has signed in here.',
  FORBIDDEN: 'This session can look, but not play. Sign in to play.',
  'FORBIDDEN NO_LONGER_HELD': 'This is private, and no longer yours to follow.',
  'FORBIDDEN BANNED': 'This player is banned. Ask whoever runs this world.',
  'FORBIDDEN SIGN_UP_CLOSED': 'This world takes no new players that way. Ask whoever runs it.',
  EXPIRED: 'This screen fell behind, and is catching up.',
  BAD_REQUEST: OUT_OF_DATE,
  GRAPHQL_PARSE_FAILED: OUT_OF_DATE,
  GRAPHQL_VALIDATION_FAILED: OUT_OF_DATE,
  IDEMPOTENCY_KEY_REUSED: OUT_OF_DATE,
  STALE_TURN: 'The battle had moved on, so that was not played. Look again, and choose.',
  BLOCKED: 'The way is blocked. Go another way.',

  NOT_FOUND: 'That is no longer there.',
  'NOT_FOUND battleId': 'That battle is too old to be kept, or its link is cut short.',
  'NOT_FOUND duelId': 'That duel is gone, or you have no part in it.',
  'NOT_FOUND opponentId': 'No such player was found. Ask them for their challenge link.',
  'NOT_FOUND characterId': 'That character is no longer yours.',
  'NOT_FOUND characterIds': 'One of those characters is no longer yours. Choose your team again.',
  'NOT_FOUND targetId': 'That target is no longer there. Choose another.',
  'NOT_FOUND goalId': 'That goal has been deleted.',
  'NOT_FOUND recordId': 'That record is gone. Its goal may have been deleted.',
  'NOT_FOUND pokemonId': 'That Pokémon is no longer in your party.',
  'NOT_FOUND pokemonIds': 'One of those Pokémon is no longer yours.',
  'NOT_FOUND guildId': 'You are no longer in that guild.',
  'NOT_FOUND code': 'No guild has that code. Check it, or ask a member for the newest invitation.',
  'NOT_FOUND playerId': 'That player has gone.',
  'NOT_FOUND sessionId': 'That session has already ended.',

  'INVALID_INPUT opponentId': 'You cannot invite yourself. Choose another player, or fight the bot.',
  'INVALID_INPUT timeZone': 'That time zone is not known. Choose one from the list, such as Europe/Lisbon.',
  'INVALID_INPUT current': 'A guest has no password to change. Register first.',
  'INVALID_INPUT scopes': 'Choose at least one thing that it may do.',
  'INVALID_INPUT kinds': 'Choose at least one kind of event.',
  'INVALID_INPUT playerId': 'This player has no username, and so no password to replace.',
  'INVALID_INPUT checklistOrder':
    'Choose points, bonus, target and done once each, in the order of the file.',
  'INVALID_INPUT action': OUT_OF_DATE,
  'DUEL_NOT_OPEN rules': OUT_OF_DATE,
  'INVALID_INPUT idempotencyKey': OUT_OF_DATE,
  'BAD_USER_INPUT after': OUT_OF_DATE,
};

/** For a message that shares its code and field with others, or has a figure to keep. */
const rewordings: [RegExp, string][] = [
  [/^`pokemonIds` may name at most (\d+).*/, 'A party holds $1 Pokémon. Take one out first.'],
  [/^`pokemonIds` names a Pokémon twice\./, 'That Pokémon is already in your party.'],
  [/^`characterIds` must name (\d+ to \d+ characters).*/, 'A team has $1.'],
  [/^`characterIds` must name each.*/, 'A character can be in a team only once.'],
  [/^`password` is not the one.*/, 'You have already registered, with another password.'],
  [/^`password` matches nothing.*/, 'A guest has no password. Register first.'],
  [/^`username` cannot be changed.*/, 'You have already registered, with another username.'],
  [
    /^`format` cannot be JSON.*/,
    'Your history is too large for a JSON export. Export a save file and a CSV.',
  ],
  [/^`format` cannot be CSV.*/, 'Your history is too large for a CSV. Each goal still shows its own.'],
  [/^A request may have at most .*/, 'That is too large to send.'],
  [/^Without a valid token, .*/, SIGNED_OUT],
  [/ must be one line, without control characters\.$/, ' must be one line of plain text.'],
  [/ End one with signOut first\.$/, ' Revoke one first.'],
  [/ Check the clock, or leave occurredAt out\.$/, ' Check this device’s clock.'],
  [/ Load a smaller one with REPLACE\.$/, ' Import a smaller one in place of yours.'],
  [/ Import the TEXT or the JSON export\.$/, ' Import a save file or a JSON export.'],
  [/ the day of occurredAt in /, ' the day of its time in '],
];

/** What the forms call an argument. */
const subjects: Record<string, string> = {
  name: 'The name',
  username: 'The username',
  password: 'The password',
  next: 'The new password',
  label: 'What it is for',
  spell: 'The spell',
  amount: 'The amount',
  manaCost: 'The mana',
  count: 'The number of balls',
  timesPerWeek: 'The number of days',
  dayStartHour: 'The hour',
  text: 'The search',
  reason: 'The reason',
  url: 'The URL',
};

function tooMany({ message, retryAfter }: TallgrassError): string {
  // Its `retryAfter` only paces the client's own tries. Nobody knows how long it will last.
  if (message.includes('this server')) return 'The server is busy. Try again soon.';
  const guesses = /password attempts|wrong keys/.exec(message)?.[0];
  const what = guesses ? `Too many ${guesses}.` : 'That is too much at once.';
  if (!retryAfter) return `${what} Try again in a moment.`;
  const [amount, unit] = retryAfter < 120 ? [retryAfter, 'second'] : [Math.ceil(retryAfter / 60), 'minute'];
  return `${what} Try again in ${plural(amount, unit)}.`;
}

/** The status stays, for whoever has to mend the proxy. */
function badResponseText({ message }: TallgrassError): string {
  const status = / with status \d+/.exec(message)?.[0] ?? '';
  return `Something other than the game answered${status}. Check your connection, and try again.`;
}

function inAppWords(error: TallgrassError): string {
  const { code, message, errors } = error;
  if (code === 'RATE_LIMITED') return tooMany(error);
  if (code === 'BAD_RESPONSE') return badResponseText(error);
  const field = error.field ?? errors[0]?.extensions?.field;
  const replacement = replacements[`${code} ${field ?? errors[0]?.extensions?.reason}`] ?? replacements[code];
  if (replacement) return replacement;

  const reworded = rewordings.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
  // Only a message's own argument is looked for: a backtick elsewhere may be in a name or a file.
  if (typeof field === 'string' && reworded.startsWith(`\`${field}\` `)) {
    const rest = reworded.slice(field.length + 2);
    return subjects[field] && !rest.includes('`') ? subjects[field] + rest : REFUSED;
  }
  return code === 'BAD_USER_INPUT' && reworded === message ? REFUSED : reworded;
}

/** What to tell a player of a failure. */
export function messageOf(error: unknown): string {
  if (error instanceof TallgrassError) return isolateNames(inAppWords(error));
  return isolateNames(error instanceof Error ? error.message : String(error));
}
