// The sight-mark page: what each control does.

import { show } from "./answer.js";
import { Bows, MOST_BOWS } from "./bows.js";
import { element, field, make } from "./dom.js";
import load, { convert, solve } from "./engine.js";
import { addRow, changeUnits, fill, forgive, form, label, read, refuse } from "./form.js";
import { chineseFont, download } from "./tape.js";
import { Words, catalogue } from "./words.js";

let isKept = true;
const bows = new Bows(() => (isKept = false));
let language = catalogue.nearest(new URLSearchParams(location.search).get("lang") ?? bows.chosen("language") ?? navigator.language);
let id = "";

const words = () => new Words(language, field("units").value === "yd");
const nextLanguage = () => catalogue.tags[(catalogue.tags.indexOf(language) + 1) % catalogue.tags.length];

/** @param {string} id */
function nameOf(id) {
  return bows.all.get(id)?.fields.name?.trim() || words().say("unnamed", { number: [...bows.all.keys()].indexOf(id) + 1 });
}

/** The form as the engine takes it. */
function question() {
  const kind = element("preset").querySelector(":checked")?.textContent ?? "";
  return JSON.stringify({ ...read(), name: nameOf(id), kind });
}

function refresh() {
  document.documentElement.lang = language;
  document.title = words().say("title");
  label(words());
  Object.assign(element("language"), { lang: nextLanguage(), textContent: new Words(nextLanguage(), false).say("language") });
  element("bows").replaceChildren(...[...bows.all.keys()].map((value) => make("option", { value, selected: value === id }, nameOf(value))));
  element("shelf").hidden = bows.all.size < 2;
  element("addBow").hidden = bows.all.size >= MOST_BOWS;
  element("kept").hidden = !isKept;
  if (!isKept) element("trouble").textContent = words().say("not-kept");
}

/** An answer must not outlive the form that it answers. */
function withdraw() {
  forgive();
  element("answer").hidden = true;
}

/** Shows the answer or the refusal, and gives what to look at next. */
function answer() {
  withdraw();
  const found = JSON.parse(solve(question(), words()));
  if (found.refusal) return refuse(found.refusal, words(), element("refusal"));
  show(found, read(), words());
  element("answerTitle").textContent = nameOf(id);
  element("answer").hidden = false;
  return element("answerTitle");
}

/** @param {string | undefined} wanted Nothing, for a new bow. */
function open(wanted) {
  id = wanted ?? String(Date.now());
  fill(bows.all.get(id));
  const bow = read();
  if (!wanted) bows.keep(id, bow);
  bows.choose("bow", id);
  refresh();
  withdraw();
  if (bow.fields.scale === "none" || bow.marks.some(([, mark]) => mark)) answer();
}

/**
 * Brings into view what is to be put right.
 * @param {HTMLElement | undefined} wrong
 */
function pointAt(wrong) {
  element("refusal").scrollIntoView({ block: "center" });
  wrong?.focus();
}

async function makeTape() {
  forgive();
  const refusal = await download(question(), words());
  const wrong = refusal && refuse(refusal, words(), element("tapeRefusal"));
  if (wrong) pointAt(wrong);
  else if (refusal) element("tapeRefusal").scrollIntoView({ block: "nearest" });
}

function listen() {
  document.addEventListener("input", ({ target }) => {
    if (target === element("bows")) return open(field("bows").value);
    if (target === element("units")) changeUnits(JSON.parse(convert(question())));
    bows.keep(id, read());
    refresh();
    if (target !== element("paper")) withdraw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const next = answer();
    if (next !== element("answerTitle")) return pointAt(next);
    next.focus();
    next.scrollIntoView();
  });
  element("addMark").addEventListener("click", () => {
    addRow().focus();
    refresh();
  });
  element("tape").addEventListener("click", makeTape);
  element("addBow").addEventListener("click", () => {
    open(undefined);
    element("name").focus();
  });
  element("removeBow").addEventListener("click", () => {
    if (!confirm(words().say("confirm-removal", { name: nameOf(id) }))) return;
    bows.remove(id);
    open([...bows.all.keys()].at(-1));
  });
  element("language").addEventListener("click", () => {
    language = nextLanguage();
    bows.choose("language", language);
    history.replaceState(null, "", location.pathname);
    refresh();
    if (!element("answer").hidden || element("refusal").textContent) answer();
  });
}

/** Browsers allow this only over HTTPS or on loopback. Elsewhere the page works, and promises nothing. */
async function keepOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  if (!navigator.serviceWorker.controller) await new Promise((taken) => (navigator.serviceWorker.oncontrollerchange = taken));
  if (language === "zh") await chineseFont();
  element("offline").hidden = false;
}

// Until here, index.html answers for an error.
onerror = null;
refresh();
try {
  await load();
  const chosen = bows.chosen("bow") ?? "";
  open(bows.all.has(chosen) ? chosen : [...bows.all.keys()].at(-1));
  listen();
  document.querySelector("main")?.removeAttribute("hidden");
  keepOffline().catch(() => {});
} catch (error) {
  element("trouble").textContent = words().say("failed", { message: String(error) });
}
