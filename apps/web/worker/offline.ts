// The service worker: keeps a whole release, so that the game plays offline.

export {};
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. A change to any file changes `version`, and so this script. */
declare const RELEASE: { version: string; files: string[] };

/** How long a poor connection may delay the start before the kept copy is used. */
const PATIENCE_MS = 3000;

const root = self.registration.scope;
const prefix = `scree ${root} `;
const current = prefix + RELEASE.version;
const files = RELEASE.files.map((file) => new URL(file, root).href);

/** Files in assets/ are named by their contents, so a kept copy is never stale. */
const immutable = (url: string): boolean => url.startsWith(`${root}assets/`);

async function keepRelease(): Promise<void> {
  const cache = await caches.open(current);
  await cache.addAll(
    files.map((url) => new Request(url, { cache: immutable(url) ? 'force-cache' : 'no-cache' })),
  );
  await self.skipWaiting();
}

/** The release before this one stays, as a tab that still runs it may yet load a panel. */
async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptFirst(url: string): Promise<Response> {
  return (await caches.match(url, { ignoreVary: true })) ?? fetch(url);
}

async function newestFirst(url: string): Promise<Response> {
  const kept = await caches.match(url, { cacheName: current, ignoreVary: true });
  const fresh = fetch(url, { cache: 'no-cache' });
  if (!kept) return fresh;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response?.ok ? response : kept;
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const { origin, pathname } = new URL(event.request.url);
  // Some hosts redirect index.html to its folder, and a page may not come from a redirect.
  const url = origin + pathname.replace(/\/index\.html$/, '/');
  if (immutable(url)) event.respondWith(keptFirst(url));
  else if (files.includes(url)) event.respondWith(newestFirst(url));
});
