// Each open dialog has an entry in the history. One that is closed otherwise leaves its entry, for the next dialog
// to use or for Back to pass over: going back from code is asynchronous, and would undo a link followed meanwhile.

const closers: (() => void)[] = [];
const place = (): { depth: number; href: string } => ({
  depth: history.state?.dialogs ?? 0,
  href: location.href,
});
let last = place();

// Or Back would scroll to where the page stood when the entry was made.
history.scrollRestoration = 'manual';

addEventListener('popstate', () => {
  const before = last;
  last = place();
  const closing = closers.slice(last.depth);
  for (const close of closing.reverse()) close();
  if (closing.length === 0 && last.depth < before.depth && last.href === before.href) history.back();
});

/** Makes Back call `close` and stay on the screen, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if (place().depth < closers.length) history.pushState({ dialogs: closers.length }, '');
  last = place();
  return () => void closers.splice(closers.indexOf(close), 1);
}
