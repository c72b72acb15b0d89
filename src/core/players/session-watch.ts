import { engineOf } from '../../engine/engine.ts';
import type { Game } from '../../engine/game.ts';
import { MINUTE, SECOND } from '../../kernel/clock.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { Shared, SharedPool } from '../../realtime/shared.ts';
import { sessionIn } from './access.ts';
import { playerAggregate, profilePart } from './profile.ts';
import { type Credential, SESSIONS_ENDED, type Session, sessions } from './sessions.ts';

/** The credential's session. Rejects with UNAUTHENTICATED unless it is live. It counts against no rate. */
export async function confirmSession(game: Game, credential: Credential): Promise<Session> {
  const load = { only: [profilePart], prefetch: [{ collection: sessions, key: credential.sessionId }] };
  return sessionIn(
    await game.aggregates.view(playerAggregate(credential.playerId), load),
    credential,
    game.clock(),
  );
}

class Watch extends Shared {
  ended: unknown;

  readonly #check: () => Promise<void>;
  readonly #unsubscribe: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(game: Game, credential: Credential) {
    super();
    this.#check = async () => {
      try {
        this.#checkIn((await confirmSession(game, credential)).expiresAt - game.clock());
      } catch (error) {
        if (isUnavailable(error)) return this.#checkIn(SECOND);
        this.ended = error;
        this.wakeAll();
      }
    };
    this.#checkIn(3 * SECOND);
    this.#unsubscribe = engineOf(game).store.subscribe(
      { aggregate: playerAggregate(credential.playerId), name: SESSIONS_ENDED },
      { message: this.#check, connected: this.#check },
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe();
  }

  #checkIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.watchers.size > 0 && this.#check(),
      Math.min(delayMs, MINUTE),
    ).unref();
  }
}

/** Tells a node's subscriptions when the session that opened them is revoked or expires, or its player is banned. */
export class SessionWatches {
  readonly #game: Game;
  readonly #watches = new SharedPool<Watch>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** Until the returned function is called. */
  watch(credential: Credential, onEnd: (error: unknown) => void): () => void {
    const create = (): Watch => new Watch(this.#game, credential);
    const { shared, leave } = this.#watches.join(credential.hash, () => onEnd(shared.ended), create);
    // A slow reader can keep a watch in the pool after it has told of the end.
    if (shared.ended) onEnd(shared.ended);
    return leave;
  }
}
