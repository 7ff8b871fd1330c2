// The service worker. It keeps one whole version of the site, and the version before for pages still open.

declare const self: ServiceWorkerGlobalScope;
/** From packaging/web/build.ts. Each name but the page's changes with its file's contents. */
declare const SITE: { version: string; files: string[] };

/** Another copy of the game may be served from the same host. */
const family = `pegs-and-ladders ${self.registration.scope} `;
const own = family + SITE.version;

async function install(): Promise<void> {
    const cache = await caches.open(own);
    await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
    // No page is loaded again: the new version is there at the next visit.
    await self.skipWaiting();
}

async function activate(): Promise<void> {
    const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
    const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
    return (
        (await caches.match(address, { cacheName: own })) ?? (await caches.match(address)) ?? fetch(request)
    );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
