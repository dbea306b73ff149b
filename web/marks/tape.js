// Making the tape, with the fonts that it needs.

import { fetchFont, saveFile } from "./download.js";
import { tape } from "./engine.js";

/** @import { Refusal } from "./engine.js" */
/** @import { Words } from "./words.js" */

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
    saveFile("sight-tape.pdf", tape(question, words, letters, chinese));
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
