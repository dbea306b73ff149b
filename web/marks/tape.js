// Making the tape, with the fonts that it needs.

import { make } from "./dom.js";
import { tape } from "./engine.js";

/** @import { Refusal } from "./engine.js" */
/** @import { Words } from "./words.js" */

/** How long a download's address is kept, ms. */
const DOWNLOAD_TIME = 60_000;

/** @param {string} file */
async function fetchFont(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The offline worker keeps it once it has been fetched. */
export const chineseFont = () => fetchFont("chinese.otf").catch(() => undefined);

/**
 * @param {string} question
 * @param {Words} words
 * @param {Uint8Array} letters
 * @param {Uint8Array} [chinese]
 * @returns {Refusal | undefined}
 */
function save(question, words, letters, chinese) {
  try {
    const href = URL.createObjectURL(new Blob([tape(question, words, letters, chinese)], { type: "application/pdf" }));
    make("a", { href, download: "sight-tape.pdf" }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
    return undefined;
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    return JSON.parse(refusal);
  }
}

/**
 * Hands the archer the tape, or gives the reason why there is none.
 * @param {string} question The form, as the engine takes it.
 * @param {Words} words
 * @returns {Promise<Refusal | undefined>}
 */
export async function download(question, words) {
  let letters;
  try {
    letters = await fetchFont("letters.ttf");
  } catch (error) {
    return { why: "other", message: String(error) };
  }
  const refusal = save(question, words, letters);
  return refusal?.why === "needs-chinese-font" ? save(question, words, letters, await chineseFont()) : refusal;
}
