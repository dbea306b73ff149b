// The form's fields: reading them, filling them, labelling them, and pointing at a wrong one.

import { MOST_MARKS } from "./bows.js";
import { element, field, make } from "./dom.js";
import { short } from "./words.js";

/** @import { Bow, Refusal } from "./engine.js" */
/** @import { Words } from "./words.js" */

export const form = /** @type {HTMLFormElement} */ (element("form"));
const FEWEST_ROWS = 2;

const SCALES = /** @type {const} */ ({ mm: "millimetres", cm: "centimetres", in: "inches" });

const rowCount = () => element("marks").querySelectorAll(".shot-in").length;

/**
 * An element whose words `label` puts in.
 * @template {"span" | "option"} Tag
 * @param {Tag} tag
 * @param {string} say
 * @param {number} row
 */
function worded(tag, say, row) {
  const made = make(tag, {});
  Object.assign(made.dataset, { say, number: row + 1 });
  return made;
}

/** Adds a row for a mark, and gives its first field. */
export function addRow(distance = "", mark = "", unit = field("units").value) {
  const i = rowCount();
  const number = (/** @type {string} */ name, /** @type {string} */ value) => make("input", { id: name + i, value, inputMode: "decimal", maxLength: 20 });
  const units = /** @type {const} */ (["m", "yd"]).map((value) => Object.assign(worded("option", value, i), { value, selected: value === unit }));
  const reading = number("mark", mark);
  // A phone's keypad for numbers may have no minus.
  const sign = make("button", { type: "button", id: `sign${i}`, className: "sign" }, make("span", { ariaHidden: "true" }, "+/−"), worded("span", "sign-of", i));
  sign.addEventListener("click", () => {
    const text = reading.value.trim();
    reading.value = /^[-−]/.test(text) ? text.slice(1) : `-${text}`;
    reading.dispatchEvent(new Event("input", { bubbles: true }));
    reading.focus();
  });
  element("marks").append(
    make(
      "div",
      { className: "shot-in" },
      make("label", {}, worded("span", "distance-of", i), number("distance", distance)),
      make("label", {}, worded("span", "unit-of", i), make("select", { id: `unit${i}` }, ...units)),
      make("label", {}, worded("span", "mark-of", i), reading),
      sign,
    ),
  );
  return field(`distance${i}`);
}

/** @returns {Bow} */
export function read() {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const marks = Array.from({ length: rowCount() }, (_, i) => ["distance", "mark", "unit"].map((name) => field(name + i).value));
  return { fields: Object.fromEntries(entries), marks };
}

/**
 * After a change of units. The measurements and the air keep their meaning, and a row that is still empty takes the new unit.
 * @param {Record<string, string>} converted The new text of some fields, by their ids.
 */
export function changeUnits(converted) {
  for (const [id, text] of Object.entries(converted)) field(id).value = text;
  for (let i = 0; i < rowCount(); i++) {
    if (!field(`distance${i}`).value.trim()) field(`unit${i}`).value = field("units").value;
  }
}

/** @param {Bow | undefined} bow Nothing, for a new one. */
export function fill(bow) {
  const shown = field("bows").value;
  form.reset();
  field("bows").value = shown;
  for (const name of new FormData(form).keys()) field(name).value = bow?.fields[name] ?? field(name).value;
  forgive();
  element("marks").replaceChildren();
  for (const [distance, mark, unit] of bow?.marks ?? []) addRow(distance, mark, unit);
  while (rowCount() < FEWEST_ROWS) addRow();
  // Nothing that changes the answer is left folded away.
  for (const part of form.querySelectorAll("details")) {
    part.open = [...part.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
  }
}

/**
 * Puts in the words and units, and hides what this bow has no use for.
 * @param {Words} words
 */
export function label(words) {
  for (const one of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-say]"))) {
    one.textContent = words.say(one.dataset.say ?? "", { number: one.dataset.number ?? "" });
  }
  element("clickSize").hidden = field("scale").value !== "click";
  element("addMark").hidden = rowCount() >= MOST_MARKS;
  document.body.classList.toggle("unsighted", field("scale").value === "none");
}

export function forgive() {
  element("refusal").textContent = "";
  element("solve").after(element("refusal"));
  element("tapeRefusal").textContent = "";
  for (const wrong of form.querySelectorAll("[aria-invalid]")) {
    wrong.removeAttribute("aria-invalid");
    wrong.removeAttribute("aria-describedby");
  }
}

/**
 * Says why there is no answer: under the field at fault, which it gives, or else in the `usual` place.
 * @param {Refusal} refusal
 * @param {Words} words
 * @param {HTMLElement} usual
 */
export function refuse(refusal, words, usual) {
  if (!("field" in refusal)) {
    usual.textContent = explain(refusal, "", words);
    return undefined;
  }
  const wrong = field(refusal.field);
  element("refusal").textContent = explain(refusal, wrong.previousElementSibling?.textContent ?? "", words);
  (wrong.closest(".shot-in") ?? wrong.closest("label"))?.after(element("refusal"));
  wrong.setAttribute("aria-invalid", "true");
  wrong.setAttribute("aria-describedby", "refusal");
  wrong.closest("details")?.setAttribute("open", "");
  return wrong;
}

/**
 * @param {Refusal} refusal
 * @param {string} label Of the field at fault.
 * @param {Words} words
 */
function explain(refusal, label, words) {
  switch (refusal.why) {
    case "scale":
      return words.say("wrong-scale", { better: words.say(SCALES[refusal.better]) });
    case "click":
      return words.say("wrong-click");
    case "repeated":
      return words.say("repeated", { distance: short(refusal.distance) });
    case "out-of-reach":
      return words.say("out-of-reach", { distance: short(refusal.distance), reach: short(refusal.reach) });
    default:
      return words.say(refusal.why, { label, ...refusal });
  }
}
