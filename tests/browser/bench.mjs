// Times built sites in Chromium, on a phone's screen: `scripts/web bench [DIR]`.
// The sites take turns, each time in a new browser, so that nothing is cached and the machine's drift falls on all.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM, TYPES } from "./programs.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SLOWDOWNS = [1, 4];
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
/** The frames of a whole shot are counted: before the draw, during it, and after it, ms. */
const SHOT = [1000, 2000, 3000];

/** Serves a folder on loopback. */
async function serve(folder) {
  const server = http.createServer((request, response) => {
    const file = path.join(folder, new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html"));
    if (!fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server.unref().address().port;
}

/** Runs in the page, before its own scripts. */
function watch() {
  const note = (resolve) => addEventListener("windage", () => resolve(performance.now()));
  Object.assign(window, { ready: new Promise(note), frameCount: 0 });
  const count = () => requestAnimationFrame(() => (window.frameCount++, count()));
  window.ready.then(count);
}

/** The seconds from opening a link to the first `ready`, and the frames a second through a shot. */
async function measure(port, slowdown) {
  const browser = await chromium.launch(CHROMIUM);
  const context = await browser.newContext(PHONE);
  await context.addInitScript(watch);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  // A browser that has only just started is busy with its own affairs.
  await page.waitForTimeout(1000);
  await page.goto(`http://127.0.0.1:${port}/?seed=7`, { waitUntil: "commit" });
  const ready = await page.evaluate(() => window.ready);
  await page.waitForTimeout(2000);
  const clock = () => page.evaluate(() => [window.frameCount, performance.now()]);
  const before = await clock();
  await page.waitForTimeout(SHOT[0]);
  await page.keyboard.down(" ");
  await page.waitForTimeout(SHOT[1]);
  await page.keyboard.up(" ");
  await page.waitForTimeout(SHOT[2]);
  const after = await clock();
  await browser.close();
  return { seconds: ready / 1000, rate: (1000 * (after[0] - before[0])) / (after[1] - before[1]) };
}

/** Of one figure of some runs: its median, and the text of that with its range. */
function summary(runs, figure, places) {
  const values = runs.map((run) => run[figure]).sort((a, b) => a - b);
  const [median, least, most] = [values[values.length >> 1], values[0], values.at(-1)];
  return { median, text: `${median.toFixed(places)} (${least.toFixed(places)} to ${most.toFixed(places)})` };
}

const folders = process.argv.slice(2);
const ports = await Promise.all(folders.map(serve));
for (const slowdown of SLOWDOWNS) {
  const runs = folders.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [site, port] of ports.entries()) runs[site].push(await measure(port, slowdown));
  }
  console.log(`With the CPU slowed ${slowdown} times, the median of ${ROUNDS}:`);
  for (const [figure, name, places] of [["seconds", "seconds to the first ready", 2], ["rate", "frames a second", 1]]) {
    const all = runs.map((its) => summary(its, figure, places));
    const each = all.map(({ text }, site) => `${folders[site]} ${text}`).join(", ");
    console.log(`  ${name}: ${each}${all[1] ? `, ratio ${(all[0].median / all[1].median).toFixed(2)}` : ""}`);
  }
}
