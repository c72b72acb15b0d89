import { digest } from '../../kernel/hash.ts';
import { WorldLost } from '../../store/format.ts';
import type { Store } from '../../store/store.ts';
import type { ServerParts } from '../transports/parts.ts';
import { type Route, sendText } from './route.ts';

const LOST = "The store has lost the world. The server's log says what to do.";

/** `/healthz`, `/readyz` and `/metrics`. */
export function healthRoutes(store: Store, { closing, metrics, settings }: ServerParts): Route {
  const wanted = settings.metricsToken && digest(`Bearer ${settings.metricsToken}`);
  return async (path, request, response) => {
    switch (path) {
      case '/healthz':
        return sendText(response, 200, 'ok');
      case '/readyz':
        if (closing.aborted) return sendText(response, 503, 'The server is shutting down.');
        return store.ping().then(
          () => sendText(response, 200, 'ok'),
          ({ cause }: Error) =>
            sendText(response, 503, cause instanceof WorldLost ? LOST : 'The store is unavailable.'),
        );
      case '/metrics':
        // Digests are compared, so the time taken says nothing about the token.
        if (wanted && digest(request.headers.authorization ?? '') !== wanted) {
          return sendText(response, 401, 'Send "Authorization: Bearer METRICS_TOKEN".', {
            'www-authenticate': 'Bearer',
          });
        }
        return sendText(response, 200, (await metrics.registry.metrics()).trimEnd(), {
          'content-type': metrics.registry.contentType,
        });
      default:
        return false;
    }
  };
}
