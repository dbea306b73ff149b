// Plays the built site in real Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { HOME, down, event, files, frames, fullDraw, open, openTab, press, replay, shootByKey, snap } from "./site.mjs";

test("the site is at most 5 MB compressed", () => {
  assert.ok([...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) <= 5e6);
});

test("shots fly as they do on the desktop, to the bit", async (t) => {
  const page = await open(t, "?lang=en");
  await event(page, "ready");
  const released = fs.readFileSync(new URL("../../crates/game/tests/game/shots.hash", import.meta.url), "utf8");
  assert.equal(await page.evaluate(async () => (await import("./windage.js")).fingerprint()), released.trim());
});

test("shots by mouse and touch survive a reload with the settings, and match on the desktop", async (t) => {
  const page = await open(t, "?seed=7&difficulty=easy&lang=en", { viewport: { width: 640, height: 400 }, hasTouch: true });
  assert.equal((await event(page, "ready")).distance_m, 30);
  assert.equal(await page.evaluate(() => sounds.length), 0);

  await page.mouse.move(320, 200);
  await page.mouse.down();
  await fullDraw(page);
  await snap(page, "full-draw");
  await page.mouse.up();
  const first = await event(page, "hit");
  assert.equal(first.hit, "face");
  await page.waitForFunction(() => sounds[0]?.state === "running");

  await event(page, "ready", 2);
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 320, y: 250 });
  await fullDraw(page);
  await touch("touchMove", { x: 320, y: 220 });
  await touch("touchEnd");
  const second = await event(page, "hit", 2);
  assert.ok(second.why.hold.up_m > first.why.hold.up_m + 0.02, "sliding a finger up raises the aim");
  assert.equal(await page.getByRole("status").textContent(), `Total ${first.score + second.score}, arrows 2`);

  // The volume is the second of the settings. It is turned down once on each side of a reload.
  const quieter = () => press(page, HOME, down(9), "Enter", down(1), "ArrowLeft", "Escape", "Escape");
  await page.reload();
  await event(page, "ready");
  await quieter();
  await page.reload();
  const again = await event(page, "ready");
  assert.deepEqual([again.arrows, again.total], [2, second.total]);

  await quieter();
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.getItem("windage.settings")).volume), 5);

  // The download is the sixth row of the menu.
  const downloading = page.waitForEvent("download");
  await press(page, "Escape", down(5), "Enter");
  const report = replay(fs.readFileSync(await (await downloading).path()));
  assert.deepEqual(report, { arrows: 2, total: second.total, matches: true, physics: 2, other_physics: false });
  await snap(page, "menu");
});

test("a bad link and refused storage still play, on a phone held either way", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
  const page = await open(t, "?seed=banana&difficulty=%3Cb%3E&lang=zh", phone, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  assert.equal((await event(page, "ready")).distance_m, 40);
  await snap(page, "upright");
  assert.ok(await page.evaluate(() => document.querySelector("canvas").width > 2 * innerWidth));

  // Taps on the Menu button in the corner, on New round, and on Start.
  for (const [x, y] of [[325, 615], [100, 314], [100, 392]]) {
    await page.touchscreen.tap(x, y);
    await frames(page);
    await snap(page, `tapped-${y}`);
  }
  await event(page, "ready", 2);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(() => {
    const { width, height, clientWidth, clientHeight } = document.querySelector("canvas");
    return clientWidth === 640 && clientHeight === 360 && Math.abs(width / height - 640 / 360) < 0.01;
  });
  await shootByKey(page);
  assert.equal((await event(page, "hit")).arrows, 1);
  await snap(page, "sideways");
});

test("hiding the tab saves an arrow that is in the air, and a second tab spoils nothing", async (t) => {
  const page = await open(t, "?seed=3");
  await event(page, "ready");
  await shootByKey(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const saved = () => localStorage.getItem("windage.link-1");
  await page.waitForFunction(() => events.some((one) => one.event === "hit"), null, { polling: 100 });
  const round = await page.evaluate(saved);
  assert.equal(round.trim().split("\n").length, 2);

  const other = await openTab(page.context(), "?seed=4");
  assert.equal((await event(other, "ready")).arrows, 0);
  assert.equal(await other.evaluate(saved), round);
});
