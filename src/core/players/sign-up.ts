import type { Game } from '../../engine/game.ts';
import { ApiError } from '../../kernel/errors.ts';

/** Throws unless the setting `SIGN_UP` lets in a new player who comes this way. Call it before `startPlayer`. */
export function checkSignUp({ signUp }: Game, way: 'guest' | 'login'): void {
  if (signUp === 'open' || (signUp === 'external' && way === 'login')) return;
  const message =
    signUp === 'closed'
      ? 'This world takes no new players. Ask its operator.'
      : "New players come in by this world's own login. Use signInWithToken.";
  throw new ApiError('FORBIDDEN', message, { reason: 'SIGN_UP_CLOSED' });
}
