// Matches, dailies and challenges in a browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { down, event, frames, fullDraw, onTheDesktop, open, press, replay, shoot, skipTheWelcome, snap, stored } from "./site.mjs";

test("a desktop's challenge is shot here, and gives a picture and an answer that the desktop flies alike", async (t) => {
  const sent = onTheDesktop(t, ["--date", "2026-12-25"], "-65cm 12cm\n".repeat(12)).at(-1);
  const page = await open(t, sent.link);
  await event(page, "ready");
  for (let arrow = 0; arrow < 12; arrow++) await shoot(page);
  const end = await event(page, "end");
  assert.equal(end.ghost_total, sent.total);

  const downloading = page.waitForEvent("download");
  await press(page, down(1), "Enter", down(1), "Enter");
  const picture = fs.readFileSync(await (await downloading).path());
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);
  // It is the right way up, since the sky at its left edge is bluer than the grass under that.
  const { data } = PNG.sync.read(picture);
  const blue = (y) => data[4 * (1080 * y + 40) + 2];
  assert.ok(blue(200) > blue(880));
  if (process.env.SCREENSHOTS) fs.writeFileSync(path.join(process.env.SCREENSHOTS, "group.png"), picture);
  assert.ok(page.url().endsWith(end.link) && page.url().length < 2000);
  const answered = onTheDesktop(t, ["--link", page.url()], "0 0\n".repeat(12)).at(-1);
  assert.equal(answered.ghost_total, end.total);

  // The link is still in the address bar, and a reload must not take it for a friend's.
  const before = Object.keys(await stored(page)).sort();
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  assert.deepEqual(Object.keys(await stored(page)).filter((name) => name !== "round").sort(), before.filter((name) => name !== "round"));
});

test("a match is shot by touch on a phone, and Home leads with it after a reload", async (t) => {
  const page = await open(t, "", { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  await skipTheWelcome(page);
  await snap(page, "home");
  const marks = page.getByRole("link");
  assert.equal(await marks.getAttribute("href"), "marks/?lang=en");
  // Match, and then the novice.
  for (const [x, y] of [[100, 292], [100, 95]]) {
    await page.touchscreen.tap(x, y);
    await frames(page);
  }
  assert.equal((await event(page, "hit")).archer, "rival");
  assert.equal((await event(page, "ready")).mode, "match");
  assert.equal(await marks.count(), 0);
  const fingers = await page.context().newCDPSession(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 190, y: 470 }] });
  await fullDraw(page);
  await snap(page, "match");
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal((await event(page, "hit", 2)).archer, "you");

  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  await press(page, "Enter");
  assert.equal((await event(page, "ready")).arrows, 1);
  assert.equal(replay((await stored(page))["match-1"]).matches, true);
});

test("Escape in a replay goes back to the line, after a shot by the mouse", async (t) => {
  const page = await open(t, "?seed=1");
  await event(page, "ready");
  await page.mouse.move(180, 120);
  await page.mouse.down();
  await fullDraw(page);
  // With no lock on the pointer, the browser has no reason to keep that key to itself.
  assert.equal(await page.evaluate(() => document.pointerLockElement), null);
  await page.mouse.up();
  await event(page, "ready", 2);
  await press(page, "r", "Escape");
  assert.equal((await shoot(page)).arrows, 2);
});
