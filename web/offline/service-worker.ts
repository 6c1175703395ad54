// Keeps one whole release in the cache and serves the page from it. A newer release is fetched
// beside it, and takes over only once every tab is closed, so that it interrupts nobody.

/** From the build: each file's path with its integrity hash, and a hash of them all. */
declare const RELEASE: { readonly id: string; readonly files: Readonly<Record<string, string>> };

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript can't have the page's globals and a service worker's in one project. */
const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Several copies of Glowbench may share an origin. */
const OURS = `glowbench ${scope} `;
const CACHE = OURS + RELEASE.id;

const LOCALES = "locales/";

async function kept(path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(path);
  if (cached) return cached;
  const fetched = await fetch(path, { integrity: RELEASE.files[path], cache: "no-cache" });
  // A copy, because some hosts redirect index.html, and a page can't open from a redirect.
  const response = new Response(fetched.body, fetched);
  await cache.put(path, response.clone());
  return response;
}

async function fetchRelease(): Promise<void> {
  // One by one, so that a class doesn't flood its Wi-Fi, and a dropped line costs one file.
  for (const path of Object.keys(RELEASE.files)) {
    // Of the languages, only those that an earlier release had to keep.
    const isWanted = !path.startsWith(LOCALES) || (await caches.match(path));
    if (isWanted) await kept(path);
  }
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(scope, "") || "index.html";
  if (!Object.hasOwn(RELEASE.files, path)) return;
  event.respondWith(kept(path).catch(() => fetch(event.request)));
});
