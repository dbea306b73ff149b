// Loads the game, and gives it what only a page has. src/web/page.rs is the other side.

import { address } from "./address.js";
import { adopt, canvas, openGraphics } from "./canvas.js";
import { files } from "./files.js";
import { chineseFont } from "./font.js";
import { checkStorage, keepOffline, keepStorage, mayBeCleared } from "./marks/app.js";
import { openStorage } from "./storage.js";
import { say, speak } from "./words.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
let hasStarted = false;

/** @param {string} text */
function cover(text) {
  element("cover").hidden = false;
  progress.hidden = true;
  element("message").textContent = text;
}

/** @param {string} reason */
const failed = (reason) => cover(say(hasStarted ? "stopped" : "failed", { reason }));

function shown() {
  if (!hasStarted) {
    adopt(() => cover(say("lost")));
    keepOffline();
  }
  hasStarted = true;
  element("cover").hidden = true;
  canvas.canvas().focus();
}

const page = {
  ...address,
  ...canvas,
  ...files,
  chineseFont,
  mayBeCleared,
  speak,
  shown,
  failed,
  locale: () => navigator.language,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  /**
   * Safari has no vibration.
   * @param {Uint32Array} pattern
   */
  vibrate: (pattern) => navigator.vibrate?.([...pattern]),
  freshSeed: () => Math.floor(Math.random() * 1e9),
  seconds: () => Date.now() / 1000,
  /**
   * @param {string} question
   * @param {string} answer
   */
  ask: (question, answer) => prompt(question, answer),
  /** @param {boolean} isAtHome */
  noteHome(isAtHome) {
    document.body.classList.toggle("home", isAtHome);
  },
  /** @param {string} notice */
  tell(notice) {
    element("notice").textContent = notice;
  },
  /** @param {string} json */
  announce(json) {
    const event = JSON.parse(json);
    if (event.event !== "choice") element("score").textContent = say("score", { total: event.total, arrows: event.arrows });
    if (event.event === "hit") keepStorage();
    dispatchEvent(new CustomEvent("windage", { detail: event }));
  },
};

/**
 * Compiles the game as it arrives. The build writes its size into the page, since a server that compresses does not tell it.
 * @param {string} url
 */
async function compileWithProgress(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onwards) {
      bytes += chunk.length;
      progress.value = bytes / Number(document.body.dataset.bytes);
      onwards.enqueue(chunk);
    },
  });
  // Not every host knows this type, and a browser insists on it.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  const [game, code, storage] = await Promise.all([import("./windage.js"), compileWithProgress("windage_bg.wasm"), openStorage(say), checkStorage()]);
  Object.assign(globalThis, { page: { ...page, storage } });
  await game.default({ module_or_path: code });
}

/** @param {unknown} error */
function noteCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) failed(error.message);
}

// Until here, index.html answers for an error.
onerror = (_message, _file, _line, _column, error) => noteCrash(error);
addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
speak(new URLSearchParams(location.search).get("lang") ?? navigator.language);
element("message").textContent = say("loading");
if (openGraphics()) {
  start().catch((error) => failed(error.message));
} else {
  cover(say("no-webgl"));
}
