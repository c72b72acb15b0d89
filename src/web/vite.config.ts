import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { print, stripIgnoredCharacters } from 'graphql';
import type { Plugin, UserConfig } from 'vite';

/** The worker names its release's files, so it changes with them, and that makes browsers install it again. */
const worker: Plugin = {
  name: 'worker',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const page = bundle['index.html'];
    if (page?.type !== 'asset') return this.error('The page has to be built before the worker.');
    const release = {
      version: createHash('sha256').update(page.source).digest('hex').slice(0, 12),
      assets: Object.keys(bundle).flatMap((name) => (name.startsWith('assets/') ? `/${name}` : [])),
    };
    const code = readFileSync(new URL('worker.js', import.meta.url), 'utf8');
    const source = `self.release = ${JSON.stringify(release)};\n${code}`;
    this.emitFile({ type: 'asset', fileName: 'tallgrass-worker.js', source });
  },
};

/** The client takes a document's text as well, which is far smaller than its syntax tree. */
const documentsAsText: Plugin = {
  name: 'documents-as-text',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/client/generated.ts')) return null;
    const asText = (tree: string): string => JSON.stringify(stripIgnoredCharacters(print(JSON.parse(tree))));
    return code.replace(/\{"kind":"Document".*\}(?= as unknown as)/g, asText);
  },
};

const config: UserConfig = {
  plugins: [documentsAsText, worker],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The first releases with light-dark(), which the themes rest on.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { '^/(graphql|playground/)': { target: 'http://127.0.0.1:4000', ws: true } } },
};

export default config;
