// What makes either page an app: it works offline, and asks that its storage be kept.

let isPersistent = false;
let hasAsked = false;

/** Whether the browser may clear what is stored, as far as is known. */
export const mayBeCleared = () => !isPersistent;

/** Finds out what was granted on an earlier visit. */
export async function checkStorage() {
  isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Some browsers put the question to the player, so it is asked once, when there is something to keep. */
export async function keepStorage() {
  if (hasAsked || isPersistent) return;
  hasAsked = true;
  isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/**
 * Says whether the page now works offline. Browsers allow that only over HTTPS or on loopback.
 * @returns {Promise<boolean>}
 */
export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated";
}
