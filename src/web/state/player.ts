import { type Signal, signal } from '@preact/signals';
import { pause } from '../../client/backoff.ts';
import type { Position } from '../../client/index.ts';
import {
  CurrentPlayerDocument,
  type CurrentPlayerQuery,
  HappeningsDocument,
  type IfCapturePlayerFragment,
  type IfCheckInsPlayerFragment,
  type IfDuelsPlayerFragment,
  type IfGoalsPlayerFragment,
} from '../generated.ts';
import { client, connection, hasCode, hasReason, revision } from './api.ts';
import { fitted, type Lacking } from './fitted.ts';
import { forgetOthers, isFromMemory, recall, remember } from './memory.ts';
import { messageOf } from './messages.ts';
import { answered } from './readers.ts';
import { route } from './route.ts';
import { savedSignal } from './saved.ts';
import { type Feature, has } from './server.ts';
import { toast } from './toasts.ts';

interface Parts {
  capture: IfCapturePlayerFragment;
  checkIns: IfCheckInsPlayerFragment;
  duels: IfDuelsPlayerFragment;
  goals: IfGoalsPlayerFragment;
}

/** The player on any server. */
export type Me = Lacking<
  CurrentPlayerQuery['me'],
  Parts['capture'] & Parts['checkIns'] & Parts['duels'] & Parts['goals']
>;

/** The player on a server that has the feature. */
export type MeWith<Name extends Feature> = Me & (Name extends keyof Parts ? Parts[Name] : unknown);

/** With none of `me`, `isSignedOut` and `isBanned`, the player is being loaded. */
interface Visit {
  me?: Me;
  isSignedOut?: boolean;
  isBanned?: boolean;
  problem?: string;
}

// Keeps a tab well inside the rate limit, however fast another client plays.
const REFRESH_GAP_MS = 300;
const RETRY_MS = 2000;

/** The playground reads the same key. */
export const token: Signal<string | null> = savedSignal('tallgrass.token');
export const visit: Signal<Visit> = signal<Visit>({});

export function forgetToken(): void {
  token.value = null;
}

let following = new AbortController();

/** `mayRewind` accepts a state older than the one shown, as after the store has lost its newest events. */
async function load(mayRewind: boolean): Promise<string> {
  const { signal } = following;
  const { me } = await client.request(fitted(CurrentPlayerDocument), {}, { signal });
  signal.throwIfAborted();
  isFromMemory.value = false;
  if (mayRewind || me.sequence >= (visit.value.me?.sequence ?? 0)) {
    visit.value = { me };
    remember('player', fitted(CurrentPlayerDocument), me);
  }
  // Screens read after the player, so they hold every event up to this sequence too.
  revision.value++;
  return me.cursor;
}

async function reread(): Promise<void> {
  if (visit.value.me) await load(false).catch(() => setTimeout(refresh, RETRY_MS));
  else revision.value++;
}

let rested: Promise<unknown> = Promise.resolve();
let waiting: Promise<unknown> | undefined;

/** Reads the player again, and with them whatever is on screen. Calls that come close together share a read. */
export function refresh(): Promise<unknown> {
  if (waiting) return waiting;
  waiting = rested.then(async () => {
    waiting = undefined;
    await reread();
  });
  rested = waiting.then(() => pause(REFRESH_GAP_MS));
  return waiting;
}

/** Resolves once the player and the screen show all that was done before the call, or have failed to read it. */
export async function showResult(): Promise<void> {
  await reread();
  await answered(revision.value);
}

/** Catches up with an event. A plain step, the commonest by far, needs no request. */
export async function catchUp(sequence: number, stepTo?: Position): Promise<void> {
  const { me } = visit.value;
  if (!me || sequence <= me.sequence) return;
  if (stepTo && sequence === me.sequence + 1) visit.value = { me: { ...me, sequence, position: stepTo } };
  else await refresh();
}

function showRemembered(): void {
  const me = recall<Me>('player', fitted(CurrentPlayerDocument));
  isFromMemory.value = me !== undefined;
  if (!me) return;
  // No other screen is of use without the server.
  if (has('goals') && !route.value[0]) location.replace('#/goals');
  visit.value = { me };
}

async function follow(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const cursor = await load(true);
      for await (const { playerEvents: event } of client.subscribe(
        fitted(HappeningsDocument),
        { cursor },
        { signal },
      )) {
        if (event.__typename === 'RecoveryCodeIssued' && event.byOperator)
          toast('The operator has issued a recovery code for you. Your account screen says more.');
        if (event.__typename === 'SpoilsWon') toast(event.message);
        void catchUp(event.sequence, event.__typename === 'TrainerMoved' ? event.position : undefined);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (hasCode(error, 'EXPIRED')) continue;
      if (hasCode(error, 'UNAUTHENTICATED')) {
        // The saved token stays: it may be a guest's only key to another world served at this address.
        client.setToken(null);
        forgetOthers();
        isFromMemory.value = false;
        visit.value = { isSignedOut: true, problem: 'Your session has ended. Sign in, or start afresh.' };
        return;
      }
      // It goes on asking, so the game comes back when the ban is lifted.
      if (hasReason(error, 'BANNED')) visit.value = { isBanned: true };
      else {
        if (!visit.value.me) showRemembered();
        visit.value = { ...visit.value, problem: messageOf(error) };
      }
    }
    await pause(RETRY_MS);
  }
}

/** Keeps `visit` in step with the server, and with the token that the tabs share. */
export function followPlayer(): void {
  token.subscribe((saved) => {
    following.abort();
    following = new AbortController();
    const usable = saved && /^[!-~]+$/.test(saved) ? saved : null;
    client.setToken(usable);
    forgetOthers();
    visit.value = { isSignedOut: !usable };
    if (isFromMemory.value) showRemembered();
    if (usable) void follow(following.signal);
  });
  let wasLost = false;
  connection.subscribe((status) => {
    if (wasLost && status === 'connected') void refresh();
    wasLost = status === 'reconnecting';
  });
}
