// The service worker, of which each page has its own. It answers from its store first, since a
// field's signal is often poor.
//
// A store is one build's files, each checked against its hash. A new build's worker waits until the
// page has been closed in every tab. So an update neither mixes files nor interrupts anything.

/**
 * The build puts here each of the page's files with its hash, and a name for them all.
 * @type {{ version: string, hashes: Record<string, string> }}
 */
const BUILD = { version: "unbuilt", hashes: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const FAMILY = `${SCOPE} `;
const STORE = FAMILY + BUILD.version;
const PAGE = "index.html";

/** The Chinese font is large, so it is kept only once the page has asked for it. */
const isKeptOnDemand = (/** @type {string} */ file) => file.endsWith(".otf");

/** @param {string} address */
const fileAt = (address) => (address.startsWith(SCOPE) ? address.slice(SCOPE.length).replace(/[?#].*/, "") || PAGE : "");

/**
 * It fails if the server has another build's file by now.
 * @param {Cache} store
 * @param {string} file
 */
async function keep(store, file) {
  // Some hosts redirect from index.html to its folder.
  const response = await fetch(file === PAGE ? "./" : file, { cache: "no-cache", integrity: BUILD.hashes[file] });
  await store.put(file, response.clone());
  return response;
}

async function install() {
  const store = await caches.open(STORE);
  const files = Object.keys(BUILD.hashes).filter((file) => !isKeptOnDemand(file));
  await Promise.all(files.map((file) => keep(store, file)));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== STORE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function respond({ request, clientId }) {
  const file = fileAt(request.url);
  // The sight-mark page is within the game's scope, until it has a worker of its own.
  const asker = request.mode === "navigate" ? undefined : await worker.clients.get(clientId);
  if (!Object.hasOwn(BUILD.hashes, file) || (asker && fileAt(asker.url) !== PAGE)) return fetch(request);
  const store = await caches.open(STORE);
  return (await store.match(file)) ?? keep(store, file);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
