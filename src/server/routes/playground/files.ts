import { readdirSync, readFileSync } from 'node:fs';
import { type GraphQLSchema, parse, validate } from 'graphql';
import { type StaticFile, staticFile } from '../static-file.ts';
import { createFetcher } from './fetcher.ts';
import { createFollower } from './follower.ts';
import { createIdFinder } from './ids.ts';
import { showPage } from './page.ts';
import { createSession } from './session.ts';
import { keepTabNames } from './tabs.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#2f7d46"/><path d="M16 26V6M12 26q0-9-5-14M20 26q0-9 5-14" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>`;

const STYLE = `
html, body { height: 100%; margin: 0 }
#root { height: calc(100% - 36px) }
#root .graphiql-container { height: 100%; width: 100% }
/* Its drag animation can move a tab from under the pointer in the middle of a click. */
.graphiql-tab { transform: none !important }
footer { height: 36px; padding: 0 16px; display: flex; gap: 8px; align-items: center; background: #1f5130; color: #fff; font: 14px system-ui, sans-serif }
footer a { color: inherit; margin-right: 8px }
footer label { margin-left: auto }
footer select { max-width: 30vw; font: inherit }`;

/** The text of each tab, in order. Those for a feature that the server lacks are left out. */
export function readExamples(schema: GraphQLSchema): string[] {
  const folder = new URL('../../../../schema/playground/', import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.graphql'))
    .sort()
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .filter((text) => validate(schema, parse(text)).length === 0);
}

/** By path. GraphiQL's own page holds all 9 MB of it inline, where a browser cannot cache it. */
export async function buildFiles(schema: GraphQLSchema): Promise<Map<string, StaticFile>> {
  const bundle = await import('@graphql-yoga/render-graphiql/graphiql');
  const files = new Map<string, StaticFile>();

  async function add(path: string, type: string, text: string): Promise<string> {
    // Brotli would take many seconds over files this large.
    const file = await staticFile(`${type}; charset=utf-8`, Buffer.from(text), ['gzip']);
    files.set(`/${path}`, file);
    // Relative, so that the page works behind a proxy that adds a prefix.
    return `${path}?v=${file.version}`;
  }
  const addScript = (name: string, text: string): Promise<string> =>
    add(`playground/${name}.js`, 'text/javascript', text);

  const workers = {
    editorWorkerService: await addScript('editor-worker', bundle.editorWorkerService),
    json: await addScript('json-worker', bundle.jsonWorker),
    graphql: await addScript('graphql-worker', bundle.graphqlWorker),
  };
  // Under `npm run dev`, tsx wraps functions in a helper of its own, `__name`.
  const start = `const __name = (value) => value;
const parts = { createSession: ${createSession}, createFetcher: ${createFetcher}, createIdFinder: ${createIdFinder}, createFollower: ${createFollower}, keepTabNames: ${keepTabNames} };
await (${showPage})(parts, ${JSON.stringify(readExamples(schema))}, ${JSON.stringify(workers)});`;

  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tallgrass playground</title>
<link rel="icon" href="${await add('playground/icon.svg', 'image/svg+xml', ICON)}">
<link rel="stylesheet" href="${await add('playground/graphiql.css', 'text/css', bundle.css + STYLE)}">
<script defer src="${await addScript('graphiql', bundle.js)}"></script>
<script type="module" src="${await addScript('start', start)}"></script>
<div id="root"><noscript>The playground needs JavaScript.</noscript></div>
<footer>
  <a href="./">Game</a> <a href="dashboard">Dashboard</a>
  <label for="player">Playing as</label> <select id="player"></select>
</footer>
`;
  await add('graphql', 'text/html', page);
  return files;
}
