// The workshop in a browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { desktop, down, event, frames, open, press, replay, shoot, skipTheWelcome, snap, stored } from "./site.mjs";

const rack = async (page) => JSON.parse((await stored(page)).settings ?? "{}").arrows ?? {};
const up = (rows) => Array(rows).fill("ArrowUp");

/** From home. The spine has the focus. */
async function atTheBench(t, options = {}) {
  const page = await open(t, "", options);
  await skipTheWelcome(page);
  await press(page, down(7), "Enter");
  return page;
}

test("an arrow is tuned and named by keys, and shot in a match that the desktop flies alike", async (t) => {
  const page = await atTheBench(t);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", down(5), "Enter");
  await page.keyboard.type("<b>pip");
  await press(page, "Enter");
  await frames(page);
  assert.equal((await rack(page))["<b>pip"].tuned, true);

  // Shoot it, in a match, against the novice.
  await press(page, down(1), "Enter", down(1), "Enter", "Enter");
  assert.equal((await event(page, "hit")).archer, "rival");
  await event(page, "ready");
  await shoot(page);
  const saved = (await stored(page))["match-1"];
  const arrows = saved.trim().split("\n").map((line) => JSON.parse(line)).filter((line) => "hit" in line);
  assert.deepEqual([arrows[0].arrow, arrows[1].arrow.made.name], ["balanced", "<b>pip"]);
  assert.equal(replay(saved).matches, true);
});

test("the whole Chinese font is fetched only for a name that needs it", async (t) => {
  const page = await atTheBench(t, { viewport: { width: 480, height: 400 }, locale: "zh-CN" });
  await press(page, down(5), "Enter");
  await frames(page);
  assert.ok(!(await page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".otf")))));
  page.once("dialog", (dialog) => dialog.accept("婷婷’s Стрела"));
  const fetched = page.waitForResponse(/chinese\.otf$/);
  await press(page, down(2), "Enter");
  await (await fetched).finished();
  await press(page, up(2), "Enter");
  await frames(page);
  await snap(page, "workshop-name");
  assert.deepEqual(Object.keys(await rack(page)), ["婷婷’s Стрела"]);
});

test("an arrow goes out as a file that the desktop tunes alike, and comes back in", async (t) => {
  const page = await atTheBench(t);
  await press(page, down(5), "Enter", "Enter");
  const downloaded = page.waitForEvent("download");
  await press(page, down(2), "Enter", "Enter", down(1), "Enter");
  const download = await downloaded;
  assert.equal(download.suggestedFilename(), "Kestrel.toml");
  assert.equal(desktop(["tune", "--setup", await download.path(), "--json"])[0].verdict, "stiff");

  const bringIn = async (name, buffer) => {
    const asked = page.waitForEvent("filechooser");
    await press(page, "Enter");
    await (await asked).setFiles({ name, mimeType: "text/plain", buffer });
  };
  await press(page, "Escape", up(2));
  await bringIn("bad.toml", Buffer.from("[arrow]\nlength = 'long'"));
  await page.waitForFunction(() => document.getElementById("notice").textContent.includes("bad.toml"));
  await bringIn("Borrowed.toml", fs.readFileSync(await download.path()));
  await page.waitForFunction(() => localStorage["windage.settings"].includes("Borrowed"));
  assert.deepEqual(Object.keys(await rack(page)), ["Borrowed", "Kestrel"]);
});

test("on a phone an arrow is changed, named and kept by touch, and outlasts a reload", async (t) => {
  const page = await open(t, "", { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  await skipTheWelcome(page);
  await snap(page, "workshop-home");
  page.once("dialog", (dialog) => dialog.accept(`${dialog.defaultValue()} the Second`));
  // Workshop, the next spine, Keep, Type a name, and Keep it.
  for (const [x, y] of [[100, 474], [335, 360], [75, 517], [100, 355], [100, 265]]) {
    await page.touchscreen.tap(x, y);
    await frames(page);
    await snap(page, `workshop-${y}`);
  }
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  assert.equal((await rack(page))["Kestrel the Seco"].setup.arrow.spine, 550);
});
