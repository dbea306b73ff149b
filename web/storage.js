// The saved games and settings in local storage, and which tab has which game.
//
// A tab holds a game by a lease, which it renews while it lives and gives up as it closes. Leases
// work on plain http, where there are no Web Locks. Where there are, they show at once that a
// tab has crashed.

const TEXT = "windage.";
const WRITTEN_AT = "windage-at.";
const LEASE = "windage-open.";
/** A lease is renewed this often, and lapses after this long: a hidden tab's timers may run only once a minute. */
const RENEWAL_MS = 5_000;
const LAPSE_MS = 90_000;

/**
 * Storage throws when it is full, and on any use where the browser refuses it.
 * @template T
 * @param {() => T} action
 * @returns {{ value?: T, error?: unknown }}
 */
function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
}

/** @param {string} key */
const get = (key) => attempt(() => localStorage.getItem(key)).value ?? undefined;

/** @param {string} prefix */
function keysAfter(prefix) {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/**
 * The tab whose lease on a game still runs, if there is one.
 * @param {string} name
 */
function holder(name) {
  const [tab, renewed] = (get(LEASE + name) ?? "").split(" ");
  return Math.abs(Date.now() - Number(renewed)) < LAPSE_MS ? tab : undefined;
}

/**
 * Holds a lock for as long as this tab lives, and ends the leases of tabs that hold none.
 * @param {string} tab
 */
async function clearCrashedTabs(tab) {
  await new Promise((held, failed) => navigator.locks.request(tab, () => new Promise(held)).catch(failed));
  const leases = keysAfter(LEASE).map((name) => ({ name, owner: holder(name) }));
  const living = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  for (const { name, owner } of leases) {
    if (!living.includes(owner) && holder(name) === owner) localStorage.removeItem(LEASE + name);
  }
}

/**
 * Each change gives the reason if it fails, and nothing if it does not.
 * @param {(id: string) => string} say A message in the player's language.
 */
export async function openStorage(say) {
  const tab = `windage-tab-${Math.random().toString(36).slice(2)}`;
  /** @type {Set<string>} */
  const claimed = new Set();
  await clearCrashedTabs(tab).catch(() => {});

  /** @param {() => void} action */
  function change(action) {
    const { error } = attempt(action);
    if (!error) return undefined;
    return say(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
  }

  /** @param {string} name */
  function lease(name) {
    if ((holder(name) ?? tab) !== tab) return false;
    attempt(() => localStorage.setItem(LEASE + name, `${tab} ${Date.now()}`));
    return true;
  }

  /** @param {string} name */
  function endLease(name) {
    if (holder(name) === tab) attempt(() => localStorage.removeItem(LEASE + name));
  }

  setInterval(() => claimed.forEach(lease), RENEWAL_MS);
  addEventListener("pageshow", () => claimed.forEach(lease));
  addEventListener("pagehide", () => claimed.forEach(endLease));

  const storage = {
    names: () => keysAfter(TEXT),
    /** @param {string} name */
    writtenAt: (name) => Number(get(WRITTEN_AT + name)) || undefined,
    /** @param {string} name */
    read: (name) => get(TEXT + name),
    /**
     * @param {string} name
     * @param {string} text
     */
    write(name, text, at = Date.now() / 1000) {
      const failure = change(() => localStorage.setItem(TEXT + name, text));
      if (!failure) storage.date(name, at);
      return failure;
    },
    /**
     * @param {string} name
     * @param {number} seconds Since 1970. A time that is yet to come is taken as now.
     */
    date(name, seconds) {
      attempt(() => localStorage.setItem(WRITTEN_AT + name, String(Math.min(seconds, Date.now() / 1000))));
    },
    /**
     * If there is no room for two copies, the old one goes first, and comes back on failure.
     * @param {string} name
     * @param {string} to
     */
    rename(name, to) {
      const text = storage.read(name) ?? "";
      const at = storage.writtenAt(name);
      if (!storage.write(to, text, at)) return storage.remove(name);
      // Storage that refuses every write would not take the old one back.
      const failure = storage.write(name, text, at) ?? storage.remove(name) ?? storage.write(to, text, at);
      if (failure) storage.write(name, text, at);
      return failure;
    },
    /** @param {string} name */
    remove(name) {
      return change(() => {
        localStorage.removeItem(TEXT + name);
        localStorage.removeItem(WRITTEN_AT + name);
      });
    },
    /** @param {string} name */
    claim(name) {
      if (lease(name)) claimed.add(name);
      return claimed.has(name);
    },
    /** @param {string} name */
    release(name) {
      if (claimed.delete(name)) endLease(name);
    },
    used: () => keysAfter("").reduce((sum, key) => sum + key.length + (get(key) ?? "").length, 0),
  };
  return storage;
}
