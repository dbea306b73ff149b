// Files that go to the player, and one that comes from them.

import { saveFile } from "./marks/download.js";

/**
 * The file that the player has picked, until the game takes it. It has no bytes if it is too large or could not be read.
 * @type {{ name: string, size: number, bytes?: Uint8Array } | undefined}
 */
let picked;
/** It lives as long as the page, since a browser may collect one that nothing holds while its dialog is open. */
const chooser = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {File} file
 * @param {number} mostBytes
 */
async function read(file, mostBytes) {
  const bytes = file.size > mostBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
  picked = { name: file.name, size: file.size, bytes: bytes && new Uint8Array(bytes) };
}

export const files = {
  download: saveFile,
  /** @param {number} mostBytes */
  pickFile(mostBytes) {
    // Or else the same file, picked again, would be no change.
    chooser.value = "";
    chooser.onchange = () => chooser.files?.[0] && read(chooser.files[0], mostBytes);
    chooser.click();
  },
  pickedName: () => picked?.name,
  pickedSize: () => picked?.size ?? 0,
  takePicked() {
    const bytes = picked?.bytes;
    picked = undefined;
    return bytes;
  },
};
