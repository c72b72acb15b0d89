import type { UserConfig } from 'vite';

const config: UserConfig = {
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
