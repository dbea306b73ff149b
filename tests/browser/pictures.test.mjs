// A browser stores depth more coarsely than the desktop, so each station's picture is compared.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { event, frames, open } from "./site.mjs";

const viewport = { width: 480, height: 360 };
/** The middle of the picture, which has the mark and none of the cards. */
const MIDDLE = { left: 168, top: 120, width: 144, height: 128 };
/** The pictures are compared in squares of this side, since the browser draws its backdrop more coarsely. */
const SQUARE = 4;
/** Two squares differ if a colour's mean does by this much of 255. Straw and red paint differ by over 100. */
const DIFFERENT = 48;
/** So many may differ, for the seeds in the air and the edges of things that sway. */
const MOST_DIFFERENT = 0.01;
/** The desktop's picture is taken at the first of its 10 ms steps after full draw, ms. */
const DRAW_TIME = 860;

/** The fair's tricks share one backdrop, so three of them stand for all. */
const STATIONS = [...Array.from({ length: 18 }, (_, index) => index + 1), 19, 26, 30];
/** Only `low` is drawn straight into the canvas, so `medium` stands for the other way. */
const QUALITIES = { low: STATIONS, medium: [1] };
const CASES = Object.entries(QUALITIES).flatMap(([quality, stations]) => stations.map((station) => [quality, station]));

let folder;
before(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "windage-"));
  for (const [quality, stations] of Object.entries(QUALITIES)) {
    const flags = ["--stations", stations.join(), "--quality", quality, "--size", `${viewport.width},${viewport.height}`];
    execFileSync(process.env.WINDAGE, ["pictures", path.join(folder, quality), ...flags]);
  }
});
after(() => fs.rmSync(folder, { recursive: true }));

/** Runs in the page, and sets the quality. The game's time then passes only as the test says. */
function prepare(quality) {
  if (isSecureContext) localStorage.setItem("windage.settings", JSON.stringify({ version: 2, quality }));
  window.clock = 0;
  performance.now = () => window.clock;
}

/** The mean colour of each square. */
function squares(bytes) {
  const { data, width } = PNG.sync.read(bytes);
  const across = MIDDLE.width / SQUARE;
  const means = Array.from({ length: (across * MIDDLE.height) / SQUARE }, () => [0, 0, 0]);
  for (let y = 0; y < MIDDLE.height; y++) {
    for (let x = 0; x < MIDDLE.width; x++) {
      const mean = means[Math.floor(y / SQUARE) * across + Math.floor(x / SQUARE)];
      const pixel = 4 * ((MIDDLE.top + y) * width + MIDDLE.left + x);
      for (const colour of mean.keys()) mean[colour] += data[pixel + colour] / SQUARE ** 2;
    }
  }
  return means;
}

for (const [quality, station] of CASES) {
  test(`at full draw on ${quality}, station ${station} looks as it does on the desktop`, async (t) => {
    const name = fs.readdirSync(path.join(folder, quality)).find((file) => parseInt(file) === station && file.endsWith("full-draw.png"));
    const page = await open(t, `?mode=course&station=${station}`, { viewport }, prepare, quality);
    await event(page, "ready");
    await page.keyboard.down(" ");
    await page.evaluate((time) => (window.clock = time), DRAW_TIME);
    await frames(page);
    const here = await page.screenshot();
    const there = fs.readFileSync(path.join(folder, quality, name));
    if (process.env.SCREENSHOTS) {
      fs.writeFileSync(path.join(process.env.SCREENSHOTS, `browser-${quality}-${name}`), here);
      fs.writeFileSync(path.join(process.env.SCREENSHOTS, `desktop-${quality}-${name}`), there);
    }
    const [ours, theirs] = [here, there].map(squares);
    const different = ours.filter((mean, i) => mean.some((value, colour) => Math.abs(value - theirs[i][colour]) > DIFFERENT));
    t.diagnostic(`${different.length} of ${ours.length} squares differ`);
    assert.ok(different.length <= MOST_DIFFERENT * ours.length);
  });
}
