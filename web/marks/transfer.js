// All of the archer's bows as one file, to keep or to take to another device.

import { MOST_BOWS, MOST_MARKS, isSame, parse } from "./bows.js";
import { saveFile } from "./download.js";

/** @import { Bows } from "./bows.js" */
/** @import { Bow } from "./engine.js" */

const FORMAT = "windage-bows";
const VERSION = 1;
const MOST_BYTES = 1 << 20;

/** @param {Bows} bows */
export function exportBows(bows) {
  bows.catchUp();
  saveFile("windage-bows.json", JSON.stringify({ format: FORMAT, version: VERSION, bows: [...bows.all.values()] }, null, 1));
}

/**
 * @param {File} file
 * @returns {Promise<Bow[] | string>} Its bows, or the id of the message that refuses it.
 */
async function bowsIn(file) {
  if (file.size > MOST_BYTES) return "too-large";
  try {
    const { format, version, bows } = JSON.parse(await file.text());
    if (format !== FORMAT) return "not-bows";
    if (version > VERSION) return "newer-bows";
    const read = bows.map((/** @type {Bow} */ bow) => bow.marks.length <= MOST_MARKS && parse(JSON.stringify(bow)));
    return read.every(Boolean) ? read : "not-bows";
  } catch {
    return "not-bows";
  }
}

/**
 * Adds those of a file's bows that are not here yet, and changes no other.
 * @param {Bows} bows
 * @param {File} file
 * @returns {Promise<{ say: string, added: number, known: number }>} With the id of the message to show.
 */
export async function importBows(bows, file) {
  const found = await bowsIn(file);
  if (typeof found === "string") return { say: found, added: 0, known: 0 };
  bows.catchUp();
  const fresh = found.filter((bow) => ![...bows.all.values()].some((here) => isSame(here, bow)));
  if (bows.all.size + fresh.length > MOST_BOWS) return { say: "too-many-bows", added: 0, known: 0 };
  for (const bow of fresh) bows.keep(bows.freeId(), bow);
  return { say: "imported", added: fresh.length, known: found.length - fresh.length };
}
