// The whole Chinese font, which only a player's own words need.

import { fetchFont } from "./marks/download.js";

/** How long to wait before a fetch that failed is tried again. */
const RETRY_MS = 30_000;

/** @type {Uint8Array | undefined} */
let font;
let isAsked = false;

/** Gives the font once it has come. Until then such characters are drawn as boxes. */
export function chineseFont() {
  const askAgainLater = () => setTimeout(() => (isAsked = false), RETRY_MS);
  if (!isAsked) fetchFont("marks/chinese.otf").then((bytes) => (font = bytes), askAgainLater);
  isAsked = true;
  return font;
}
