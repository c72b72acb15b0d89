// Runs in the browser, sent as its own source text: it can use nothing from outside itself but types.
import type { createFetcher } from './fetcher.ts';
import type { createIdFinder } from './ids.ts';
import type { createSession } from './session.ts';

declare const YogaGraphiQL: { renderYogaGraphiQL(root: Element | null, props: object): void };

export interface Parts {
  createSession: typeof createSession;
  createFetcher: typeof createFetcher;
  createIdFinder: typeof createIdFinder;
}

export async function showPage(
  parts: Parts,
  examples: string[],
  workers: Record<string, string>,
): Promise<void> {
  const endpoint = location.pathname;
  const menu = document.querySelector('select') as HTMLSelectElement;
  const CHOSEN = 'tallgrass.playground.chosen';
  const session = parts.createSession(endpoint, localStorage, () => {
    const options = [...session.names].map(
      ([token, name]) => new Option(name, token, false, token === session.token),
    );
    menu.replaceChildren(...(options.length > 0 ? options : [new Option('nobody yet')]));
    sessionStorage.setItem(CHOSEN, session.token ?? '');
  });
  menu.addEventListener('change', () => {
    session.token = menu.value;
    void session.refresh();
  });
  // A reload keeps the choice, while a link from the game opens as the game's player.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'reload') session.token = sessionStorage.getItem(CHOSEN) || undefined;
  await session.refresh();

  // With half of a laptop's screen, the editor would cut off the examples' instructions.
  const EDITOR_SHARE = 'graphiql:editorFlex';
  if (!localStorage.getItem(EDITOR_SHARE)) localStorage.setItem(EDITOR_SHARE, '1.4');
  const getWorkerUrl = (_module: string, label: string): string | undefined => workers[label];
  Object.assign(self, { MonacoEnvironment: { getWorkerUrl } });
  YogaGraphiQL.renderYogaGraphiQL(document.querySelector('#root'), {
    title: 'Tallgrass',
    logo: '<img src="playground/icon.svg" alt="" width="28">',
    fetcher: parts.createFetcher(endpoint, session, parts.createIdFinder),
    defaultTabs: examples.map((query) => ({ query })),
    defaultEditorToolsVisibility: false,
    // Yoga's own handler copies the editor into the address bar, passwords and all.
    onEditQuery: undefined,
  });
}
