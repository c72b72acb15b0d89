// The service worker. It keeps the page and its assets, and nothing of any player. The build sets `self.release`.
const { version, assets } = self.release;
const PREFIX = 'tallgrass-app-';
const CACHE = PREFIX + version;
const PATIENCE_MS = 4000;

const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function install() {
  const page = await fetch('/', { cache: 'no-cache' });
  const text = await page.clone().text();
  // During a rolling update, the page may come from a node of another release. The browser will try again.
  if (!text.match(/\/assets\/[^"]+/g)?.every((path) => assets.includes(path))) {
    throw new Error('The page is of another release.');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(assets);
  await cache.put('/', page);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The server's page whenever it gives one in time, so that a new release shows on the first visit. */
async function pageFor(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  return answer && answer.status < 500 ? answer : ((await kept('/')) ?? fresh);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (request.mode === 'navigate' && pathname === '/') event.respondWith(pageFor(request));
  else if (assets.includes(pathname))
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
