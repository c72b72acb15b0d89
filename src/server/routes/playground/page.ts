// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.
import type { createFetcher, Helpers } from './fetcher.ts';
import type { createSession } from './session.ts';
import type { keepTabNames } from './tabs.ts';

declare const YogaGraphiQL: { renderYogaGraphiQL(root: Element | null, props: object): void };

export interface Parts extends Helpers {
  createSession: typeof createSession;
  createFetcher: typeof createFetcher;
  keepTabNames: typeof keepTabNames;
}

export async function showPage(
  parts: Parts,
  examples: string[],
  workers: Record<string, string>,
): Promise<void> {
  const endpoint = location.pathname;
  const menu = document.querySelector('select') as HTMLSelectElement;
  const CHOSEN = 'tallgrass.playground.chosen';
  function remember(): void {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(CHOSEN, session.token ?? '');
  }
  const session = parts.createSession(endpoint, localStorage, () => {
    const options = [...session.names].map(
      ([token, name]) => new Option(name, token, false, token === session.token),
    );
    menu.replaceChildren(...(options.length > 0 ? options : [new Option('nobody yet')]));
    remember();
  });
  menu.addEventListener('change', () => {
    session.token = menu.value;
    void session.refresh();
  });
  // A reload keeps its own choice, a second window takes the first one's, and a lone one opens as the game's player.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  session.token = (visit?.type === 'reload' ? sessionStorage : localStorage).getItem(CHOSEN) || undefined;
  await session.refresh();
  addEventListener('blur', remember);
  addEventListener('pagehide', () => localStorage.removeItem(CHOSEN));

  // With half of a laptop's screen, the editor would cut off the examples' instructions.
  const EDITOR_SHARE = 'graphiql:editorFlex';
  if (!localStorage.getItem(EDITOR_SHARE)) localStorage.setItem(EDITOR_SHARE, '1.4');
  const getWorkerUrl = (_module: string, label: string): string | undefined => workers[label];
  Object.assign(self, { MonacoEnvironment: { getWorkerUrl } });
  YogaGraphiQL.renderYogaGraphiQL(document.querySelector('#root'), {
    title: 'Tallgrass',
    logo: '<img src="playground/icon.svg" alt="" width="28">',
    fetcher: parts.createFetcher(session, parts),
    onTabChange: parts.keepTabNames(localStorage),
    defaultTabs: examples.map((query) => ({ query })),
    defaultEditorToolsVisibility: false,
    // Yoga's own handler copies the editor into the address bar, passwords and all.
    onEditQuery: undefined,
  });
}
