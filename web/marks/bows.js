// The archer's bows, in local storage. Each has a key of its own, and a tab stores only what was
// changed in it. So two tabs cannot lose each other's marks.

/** @import { Bow } from "./engine.js" */

// The game owns the keys that start with "windage.".
const PREFIX = "windage-marks.";
const BOW = `${PREFIX}bow.`;
export const MOST_BOWS = 50;
export const MOST_MARKS = 20;

/**
 * @param {string | null | undefined} text
 * @returns {Bow | undefined} Nothing for what is not a bow, which is then left where it is.
 */
export function parse(text) {
  try {
    const { fields, marks } = JSON.parse(text ?? "");
    const texts = [...Object.values(fields), ...marks.flat()];
    const isSound = typeof fields === "object" && texts.every((one) => typeof one === "string") && marks.every(Array.isArray);
    // A mark that was stored with no unit of its own is in its bow's.
    const withUnit = (/** @type {string[]} */ [distance = "", mark = "", unit = fields.units ?? "m"]) => [distance, mark, unit];
    return isSound ? { fields, marks: marks.slice(0, MOST_MARKS).map(withUnit) } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether two bows, or two marks, are alike in every value. */
export const isSame = (/** @type {unknown} */ one, /** @type {unknown} */ other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * What another tab has `stored`, with the changes that have been made here since `before`. Where both
 * have typed in one row, both marks stay.
 * @param {Bow} stored
 * @param {Bow} before
 * @param {Bow} after
 * @returns {Bow}
 */
function laidOver(stored, before, after) {
  const changed = Object.entries(after.fields).filter(([name, value]) => value !== before.fields[name] || !(name in stored.fields));
  const marks = [...stored.marks];
  const isBlank = (/** @type {string[] | undefined} */ mark) => !mark?.[0] && !mark?.[1];
  for (const [row, mark] of after.marks.entries()) {
    if (row < marks.length && (isSame(mark, before.marks[row]) || (isBlank(mark) && isBlank(before.marks[row])))) continue;
    const isFree = isBlank(marks[row]) || isSame(marks[row], before.marks[row]) || marks.length >= MOST_MARKS;
    marks[isFree ? row : marks.length] = mark;
  }
  return { fields: { ...stored.fields, ...Object.fromEntries(changed) }, marks };
}

/** Goes on in memory when the browser refuses. */
export class Bows {
  /** @type {Map<string, Bow>} By id, the oldest first. */
  all = new Map();
  #onRefusal;
  /** Once it is, what is stored may be older than what is in memory. */
  #isRefused = false;

  /** @param {() => void} onRefusal */
  constructor(onRefusal) {
    this.#onRefusal = onRefusal;
    this.catchUp();
  }

  /** Takes in what other tabs have stored or removed. */
  catchUp() {
    if (this.#isRefused) return;
    const keys = this.#attempt(() => Object.keys(localStorage));
    if (!keys) return;
    for (const id of this.all.keys()) if (!keys.includes(BOW + id)) this.all.delete(id);
    for (const key of keys.filter((key) => key.startsWith(BOW)).sort()) {
      const bow = parse(localStorage.getItem(key));
      if (bow) this.all.set(key.slice(BOW.length), bow);
    }
  }

  /**
   * @template T
   * @param {() => T} work
   */
  #attempt(work) {
    try {
      return work();
    } catch {
      this.#isRefused = true;
      this.#onRefusal();
      return undefined;
    }
  }

  /**
   * @param {string} id
   * @param {Bow} bow
   */
  keep(id, bow) {
    this.all.set(id, bow);
    this.#attempt(() => localStorage.setItem(BOW + id, JSON.stringify(bow)));
  }

  /**
   * Keeps what has changed in a bow's form, and gives the bow as it now is.
   * @param {string} id
   * @param {Bow} before
   * @param {Bow} after
   */
  change(id, before, after) {
    const stored = this.#isRefused ? undefined : parse(this.#attempt(() => localStorage.getItem(BOW + id)));
    const bow = stored ? laidOver(stored, before, after) : after;
    this.keep(id, bow);
    return bow;
  }

  /** An id that is later than any other. */
  freeId() {
    return String(Math.max(Date.now(), ...[...this.all.keys()].map((id) => Number(id) + 1 || 0)));
  }

  /** @param {string} id */
  remove(id) {
    this.all.delete(id);
    this.#attempt(() => localStorage.removeItem(BOW + id));
  }

  /** @param {"bow" | "language"} choice */
  chosen(choice) {
    return this.#attempt(() => localStorage.getItem(`${PREFIX}chosen.${choice}`));
  }

  /**
   * @param {"bow" | "language"} choice
   * @param {string} value
   */
  choose(choice, value) {
    this.#attempt(() => localStorage.setItem(`${PREFIX}chosen.${choice}`, value));
  }
}
