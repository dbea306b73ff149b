// The game and the sight-mark page in real Firefox, over WebDriver BiDi. Its WebGL needs a display.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { event, fullDraw, keepRecords, shoot, snap, stored } from "./player.mjs";
import { desktop, onPath, replay } from "./programs.mjs";
import { site } from "./server.mjs";

const PATIENCE_MS = 120_000;

/** @type {import("puppeteer-core").Browser} */
let browser;

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    headless: false,
    timeout: PATIENCE_MS,
    // It would refuse a software renderer.
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
});

after(() => browser?.close());

/** The test fails if the page throws. */
async function open(t, query, viewport) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(keepRecords);
  await page.goto(site + query);
  return page;
}

test("in Firefox, shots by mouse and key outlast a reload, and fly as on the desktop", async (t) => {
  const page = await open(t, "?seed=7&difficulty=easy&lang=en", { width: 480, height: 300 });
  await event(page, "ready");
  const released = fs.readFileSync(new URL("../../crates/game/tests/game/shots.hash", import.meta.url), "utf8");
  assert.equal(await page.evaluate(async (module) => (await import(module)).fingerprint(), `${site}windage.js`), released.trim());

  await page.mouse.move(240, 180);
  await page.mouse.down();
  await fullDraw(page);
  await page.mouse.move(240, 130);
  await snap(page, "firefox-full-draw");
  await page.mouse.up();
  const first = await event(page, "hit");
  assert.ok(first.hit === "face" && first.why.hold.up_m > 0.03, JSON.stringify(first));
  await event(page, "ready", 2);
  const { total } = await shoot(page);

  await page.reload();
  assert.equal((await event(page, "ready")).arrows, 2);
  assert.deepEqual(replay((await stored(page))["link-1"]), { arrows: 2, total, matches: true, physics: 2, other_physics: false });
});

test("in Firefox, two sight marks give the desktop's table", async (t) => {
  const page = await open(t, "marks/?lang=en", { width: 480, height: 740 });
  await page.waitForSelector("#preset", { visible: true });
  await page.select("#preset", "olympic");
  for (const [id, text] of Object.entries({ distance0: "18", mark0: "21.5", distance1: "70", mark1: "87.4" })) {
    await page.$eval(`#${id}`, (field) => field.select());
    await page.type(`#${id}`, text);
  }
  await page.keyboard.press("Enter");
  await page.waitForSelector("#table", { visible: true });
  const shown = await page.$$eval("tbody tr", (rows) => rows.map((row) => row.cells[1].textContent));
  const [{ rows }] = desktop("marks --setup olympic --mark 18=21.5 --mark 70=87.4 --at 10..70 --every 5 --json".split(" "));
  assert.deepEqual(shown, rows.map((row) => row.mark.toFixed(1)));
  await snap(page, "firefox-marks");
});
