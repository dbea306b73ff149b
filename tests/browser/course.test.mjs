// The course in a browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { down, event, frames, fullDraw, onTheDesktop, open, press, replay, shoot, skipTheWelcome, snap, stored } from "./site.mjs";

test("a station is reached from the map by touch, shot, and started over by its button", async (t) => {
  const page = await open(t, "", { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });
  await skipTheWelcome(page);
  await page.touchscreen.tap(100, 383);
  await frames(page);
  await snap(page, "map");
  await page.touchscreen.tap(54, 432);
  assert.equal((await event(page, "ready")).station, 1);

  const fingers = await page.context().newCDPSession(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 190, y: 400 }] });
  await fullDraw(page);
  await snap(page, "station");
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal((await event(page, "ready", 2)).arrows, 1);
  await frames(page);
  await page.touchscreen.tap(269, 524);
  const again = await event(page, "ready", 3);
  assert.deepEqual([again.station, again.arrows], [1, 0]);
});

test("a link opens any station, whose arrow and sight are chosen by keys and kept through a retry", async (t) => {
  const page = await open(t, "?mode=course&station=14");
  const first = await event(page, "ready");
  assert.equal(first.distance_m, null);
  await press(page, "q", "w", "w", "w", "s");
  await shoot(page);
  assert.equal(replay((await stored(page))["course-1"]).matches, true);
  await press(page, "t");
  await shoot(page);
  const latest = await page.evaluate(() => events.findLast((one) => one.event === "ready"));
  assert.deepEqual([latest.arrows, latest.arrow, latest.sight_m], [1, "light", first.sight_m + 2]);
});

test("a desktop's challenge is shot here, its stars are kept, and the desktop flies the answer alike", async (t) => {
  const sent = onTheDesktop(t, ["--station", "1"], "25cm 0\n".repeat(3)).at(-1);
  const offerToSend = () => (navigator.share = async (offer) => (window.offer = offer));
  const page = await open(t, sent.link, { hasTouch: true, isMobile: true }, offerToSend);
  await event(page, "ready");
  for (let arrow = 0; arrow < 3; arrow++) await shoot(page);
  const end = await event(page, "end");
  assert.deepEqual([end.ghost_total, end.stars, end.won], [sent.total, 3, true]);

  await press(page, down(2), "Enter");
  await frames(page);
  assert.ok(page.url().endsWith(end.link));
  assert.equal(await page.evaluate(() => window.offer.url), page.url());
  assert.equal(onTheDesktop(t, ["--link", page.url()], "0 0\n".repeat(3)).at(-1).ghost_total, end.total);

  // From home, the map has the second station in focus.
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
  await press(page, down(5), "Enter", "Enter");
  assert.equal((await event(page, "ready")).station, 2);
});

test("tins fall here as they do on the desktop, and their clip is small enough for a chat", async (t) => {
  const page = await open(t, "?mode=course&station=19", { viewport: { width: 400, height: 300 } });
  await event(page, "ready");
  await shoot(page);
  const game = (await stored(page))["course-1"];
  assert.ok(Object.keys(JSON.parse(game.trim().split("\n").at(-1)).left.moved).length > 0);
  assert.equal(replay(game).matches, true);

  const downloading = page.waitForEvent("download", { timeout: 240_000 });
  await press(page, "r", "g");
  const clip = fs.readFileSync(await (await downloading).path());
  if (process.env.SCREENSHOTS) fs.writeFileSync(path.join(process.env.SCREENSHOTS, "clip.gif"), clip);
  assert.equal(clip.toString("latin1", 0, 6), "GIF89a");
  assert.ok(clip.length < 8e6, `${clip.length} bytes`);
});
