// Keeps one whole release of the site for offline use.
//
// Releases never mix: a page names its other files by their content, and a release is stored only
// if every one of its files arrives with the expected hash. Online, a visit gets the newest page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cachePrefix = `lifeboat ${scope} `; // One origin may host several copies.
const cacheName = cachePrefix + RELEASE.id;
const patienceMs = 3000;

async function storeRelease() {
  const requests = Object.entries(RELEASE.files).map(
    ([name, { integrity, fingerprinted }]) =>
      new Request(name, { integrity, cache: fingerprinted ? "default" : "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests); // All or nothing.
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const match = await caches.match(scope + name, { cacheName }).catch(() => {});
  if (!match) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses a response that was.
  const stored = match.redirected ? new Response(match.body, match) : match;
  if (RELEASE.files[name].fingerprinted) return stored;
  const newest = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? stored : response),
    () => stored,
  );
  const tooSlow = new Promise((resolve) => setTimeout(resolve, patienceMs, stored));
  return Promise.race([newest, tooSlow]);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "");
  const name = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (Object.hasOwn(RELEASE.files, name)) event.respondWith(answer(event.request, name));
});
