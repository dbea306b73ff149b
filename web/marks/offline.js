// The service worker. It answers from its store first, since a field's signal is often poor.

// The build puts a checksum of the page's files here.
const VERSION = "unbuilt";
const FILES = ["./", "style.css", "page.js", "answer.js", "bows.js", "dom.js", "form.js", "plot.js", "tape.js", "words.js", "fluent.js", "fluent-bundle.js", "messages.js", "engine.js", "engine_bg.wasm", "letters.ttf"];
/** It is large, so it is kept only once the page has asked for it. */
const CHINESE_FONT = "chinese.otf";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `${worker.registration.scope} `;
const STORE = FAMILY + VERSION;

async function install() {
  const store = await caches.open(STORE);
  await store.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== STORE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/\/index\.html(\?.*)?$/, "/");
  const store = await caches.open(STORE);
  const kept = await store.match(address, { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && address.endsWith(CHINESE_FONT)) await store.put(request, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
