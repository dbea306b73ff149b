// The programs that the tests run: the browsers, and the desktop's game.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** The first of these that is on the path. */
export function onPath(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
}

/** How Chromium is launched: with software WebGL2, and asking nothing of the network. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

/** What it is told that the site's files are. */
export const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".wasm": "application/wasm" };

/** Runs the desktop's program, and gives its JSON. */
export function desktop(words, input = "") {
  return execFileSync(process.env.WINDAGE, words, { input, stdio: "pipe" }).toString().trim().split("\n").map((line) => JSON.parse(line));
}

/** The events of a text game on the desktop, in a new folder. */
export function onTheDesktop(t, flags, lines) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "windage-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return desktop(["play", "--text", "--events", "--data-dir", folder, ...flags], lines);
}

/** What the desktop makes of a saved game. */
export function replay(text) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "windage-"));
  try {
    fs.writeFileSync(path.join(folder, "game.jsonl"), text);
    return desktop(["replay", path.join(folder, "game.jsonl"), "--json"])[0];
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
