/** What lies behind an `unavailable()`, whose own message is meant for API clients. */
export function rootCause(error: unknown): Error {
  return ((error as Error).cause ?? error) as Error;
}
