// The sight-mark page: what each control does.

import { show } from "./answer.js";
import { checkStorage, keepOffline, keepStorage, mayBeCleared } from "./app.js";
import { Bows, MOST_BOWS, isSame } from "./bows.js";
import { element, field, make } from "./dom.js";
import load, { convert, solve } from "./engine.js";
import { addRow, changeUnits, fill, forgive, form, label, read, refuse } from "./form.js";
import { chineseFont, download } from "./tape.js";
import { exportBows, importBows } from "./transfer.js";
import { Words, catalogue } from "./words.js";

/** @import { Bow } from "./engine.js" */

let isKept = true;
const bows = new Bows(() => (isKept = false));
let language = catalogue.nearest(new URLSearchParams(location.search).get("lang") ?? bows.chosen("language") ?? navigator.language);
let id = "";
/** The form as it was when it was last filled or kept. */
let shown = read();
const chooser = make("input", { type: "file" });

const words = () => new Words(language, field("units").value === "yd");
const nextLanguage = () => catalogue.tags[(catalogue.tags.indexOf(language) + 1) % catalogue.tags.length];

/** @param {string} id */
function nameOf(id) {
  return bows.all.get(id)?.fields.name?.trim() || words().say("unnamed", { number: [...bows.all.keys()].indexOf(id) + 1 });
}

/** @param {Bow} bow */
const hasMarks = (bow) => bow.marks.some(([, mark]) => mark);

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
  element("mayBeCleared").hidden = !isKept || !mayBeCleared() || ![...bows.all.values()].some(hasMarks);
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
  id = wanted ?? bows.freeId();
  fill(bows.all.get(id));
  shown = read();
  if (!wanted) bows.keep(id, shown);
  bows.choose("bow", id);
  refresh();
  withdraw();
  if (shown.fields.scale === "none" || hasMarks(shown)) answer();
}

/** Keeps what has been typed, and shows anything that another tab has changed in this bow. */
function keep() {
  const typed = read();
  const bow = bows.change(id, shown, typed);
  if (!isSame(bow, typed)) {
    const focused = document.activeElement?.id ?? "";
    fill(bow);
    document.getElementById(focused)?.focus();
  }
  shown = read();
}

function followOtherTabs() {
  const before = bows.all.get(id);
  bows.catchUp();
  const wanted = bows.all.has(id) ? id : [...bows.all.keys()].at(-1);
  if (!wanted || (wanted === id && isSame(before, bows.all.get(id)))) refresh();
  else open(wanted);
}

async function bringIn() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const { say, ...counts } = await importBows(bows, file);
  if (counts.added > 0) open([...bows.all.keys()].at(-1));
  element("imported").textContent = words().say(say, { ...counts, name: file.name, most: MOST_BOWS });
  element("imported").scrollIntoView({ block: "center" });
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
    keep();
    refresh();
    if (target !== element("paper")) withdraw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepStorage().then(refresh);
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
  element("export").addEventListener("click", () => exportBows(bows));
  element("import").addEventListener("click", () => {
    // Or else the same file, picked again, would be no change.
    chooser.value = "";
    chooser.click();
  });
  chooser.addEventListener("change", bringIn);
  addEventListener("storage", followOtherTabs);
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

async function sayIfOffline() {
  if (!(await keepOffline())) return;
  if (language === "zh") await chineseFont();
  element("offline").hidden = false;
}

// Until here, index.html answers for an error.
onerror = null;
refresh();
try {
  await Promise.all([load(), checkStorage()]);
  const chosen = bows.chosen("bow") ?? "";
  open(bows.all.has(chosen) ? chosen : [...bows.all.keys()].at(-1));
  listen();
  document.querySelector("main")?.removeAttribute("hidden");
  sayIfOffline();
} catch (error) {
  element("trouble").textContent = words().say("failed", { message: String(error) });
}
