// Shows the engine's answer: warnings, what it assumes, a summary, the table and the plot.

import { element, make } from "./dom.js";
import { draw } from "./plot.js";
import { fixed, short } from "./words.js";

/** @import { Answer, Bow, Row } from "./engine.js" */
/** @import { Words } from "./words.js" */
/** @typedef {[string, (row: Row, above?: Row) => string]} Column */

/**
 * @param {Answer} answer
 * @param {Bow} bow
 * @param {Words} words
 */
export function show(answer, bow, words) {
  const hasSight = bow.fields.scale !== "none";
  const warnings = [];
  if (answer.suspectAsWritten) {
    const [distance, unit] = answer.suspectAsWritten;
    warnings.push(words.say(answer.leavesSuspectOut ? "left-out" : "likeliest", { distance: short(distance), far: words.say(unit) }));
  } else if (!answer.agree) {
    warnings.push(words.say("scattered"));
  }
  if (answer.overrulesSetup) warnings.push(words.say("overruled"));
  if (!hasSight && !bow.fields.peep.trim()) warnings.push(words.say("eye-guessed"));
  element("warnings").replaceChildren(...warnings.map((text) => make("p", { className: "warning" }, text)));
  element("summary").textContent = hasSight ? marksSummary(answer, words) : gapsSummary(answer, words);
  element("assumptions").replaceChildren(...[ground(answer, words), ...answer.assumptions].map((text) => make("li", {}, text)));
  table(answer.rows, columns(answer, hasSight, words), words);
  element("note").textContent = words.say(hasSight ? "marks-note" : "gaps-note");
  element("plotCaption").textContent = words.say(hasSight ? "marks-plot" : "gaps-plot");
  const point = (/** @type {Row} */ row) =>
    hasSight ? { x: row.distance, y: row.mark, bar: 2 * row.sd } : { x: row.distance, y: row.gap / words.sizes.near, bar: 0 };
  draw(element("plot"), {
    curve: answer.curve.map(point),
    dots: answer.shot.map(([x, y]) => ({ x, y, isSuspect: x === answer.suspect })),
    xName: words.say("distance-column"),
    yName: words.say(hasSight ? "mark-column" : "gap-column"),
  });
}

/**
 * @param {Answer} answer
 * @param {Words} words
 */
function marksSummary({ rows, turnBack }, words) {
  return rows[0].distance < turnBack ? words.say("turn-back", { distance: Math.round(turnBack) }) : "";
}

/**
 * @param {Answer} answer
 * @param {Words} words
 */
function ground({ slope }, words) {
  return slope === 0 ? words.say("level") : words.say(slope > 0 ? "uphill" : "downhill", { degrees: short(Math.abs(slope)) });
}

/**
 * @param {Answer} answer
 * @param {Words} words
 */
function gapsSummary({ pointOn }, words) {
  return pointOn === null ? words.say("no-point-on") : words.say("point-on", { distance: short(pointOn) });
}

/**
 * All but the distance. A slope's cut takes the place of the pin gaps, so that they fit a phone.
 * @param {Answer} answer
 * @param {boolean} hasSight
 * @param {Words} words
 */
function columns({ places, slope }, hasSight, words) {
  /** @type {Column[]} */
  const all = [];
  if (hasSight) {
    all.push([words.say("mark-column"), (row) => fixed(row.mark, places)]);
    all.push(["±", (row) => fixed(2 * row.sd, places)]);
  } else {
    all.push([words.say("gap-column"), (row) => fixed(row.gap / words.sizes.near, 0)]);
  }
  if (slope !== 0) {
    all.push([words.say("cut-column"), (row) => (row.cut === null ? "–" : fixed(row.cut, 1))]);
  } else if (hasSight) {
    const finePlaces = words.units.fine === "in" ? 3 : 1;
    all.push([words.say("pin-gap-column"), (row, above) => (above ? fixed((row.drop - above.drop) / words.sizes.fine, finePlaces) : "")]);
  }
  return all;
}

/**
 * @param {Row[]} rows
 * @param {Column[]} columns
 * @param {Words} words
 */
function table(rows, columns, words) {
  const names = [words.say("distance-column"), ...columns.map(([name]) => name)];
  const heading = make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)));
  const body = rows.map((row, i) => {
    const cells = columns.map(([, cell]) => make("td", {}, cell(row, rows[i - 1])));
    return make("tr", {}, make("th", { scope: "row" }, String(short(row.distance))), ...cells);
  });
  element("table").replaceChildren(make("thead", {}, heading), make("tbody", {}, ...body));
}
