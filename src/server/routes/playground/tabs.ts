// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.

interface Tabs {
  tabs: { title: string; query: string | null }[];
}

/**
 * Names each tab after its first operation, where GraphiQL would take the one that ran last. It has no setting for
 * that, but shows the very object that it hands to `onTabChange`, for which this returns the handler.
 */
export function keepTabNames(storage: Storage): (state: Tabs) => void {
  const STORED = 'graphiql:tabState';
  function rename({ tabs }: Tabs): void {
    for (const tab of tabs)
      tab.title = tab.query?.match(/^\s*(?:query|mutation|subscription)\s+(\w+)/m)?.[1] ?? tab.title;
  }
  // GraphiQL stores the tabs before it hands them over.
  try {
    const stored: Tabs = JSON.parse(storage.getItem(STORED) ?? '');
    rename(stored);
    storage.setItem(STORED, JSON.stringify(stored));
  } catch {
    // With none that it can read, GraphiQL opens the examples.
  }
  return rename;
}
