// Hands the player a file, and fetches a font, for either page.

/** @type {Record<string, string>} */
const TYPES = {
  gif: "image/gif",
  json: "application/json",
  jsonl: "application/jsonl",
  pdf: "application/pdf",
  png: "image/png",
  toml: "application/toml",
  txt: "text/plain",
};
/** How long a download's address is kept. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function saveFile(name, contents) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {string} file */
export async function fetchFont(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
