/** What has been counted in a fixed window, which opens with its first hit. */
export interface Window {
  count: number;
  endsAt: number;
}

/** The key's window that is still open, or else a new one. */
export function windowOf(
  windows: { get(key: string): Window | undefined; set(key: string, window: Window): unknown },
  key: string,
  now: number,
  windowMs: number,
): Window {
  const open = windows.get(key);
  if (open && open.endsAt > now) return open;
  const window = { count: 0, endsAt: now + windowMs };
  windows.set(key, window);
  return window;
}
