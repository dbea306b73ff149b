// A newcomer's first minute on a phone, and the same with a gamepad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, frames, fullDraw, open, snap, stored } from "./site.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test("a touch anywhere begins, six arrows lead to the course, and the phone shakes", async (t) => {
  const feel = () => (navigator.vibrate = (pattern) => (window.felt ??= []).push(pattern));
  const page = await open(t, "", PHONE, feel);
  await page.locator("#cover").waitFor({ state: "hidden" });
  await snap(page, "welcome");
  await page.touchscreen.tap(180, 120);
  assert.equal((await event(page, "ready")).distance_m, 30);
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let arrow = 1; arrow <= 6; arrow++) {
    await touch("touchStart", { x: 250, y: 450 });
    await fullDraw(page);
    await snap(page, `first-draw-${arrow}`);
    await touch("touchEnd");
    assert.equal((await event(page, "hit", arrow)).hit, "face");
    await event(page, "ready", arrow + 1);
  }
  assert.ok((await page.evaluate(() => window.felt.length)) >= 12);
  await fullDraw(page);
  await snap(page, "invitation");
  await page.touchscreen.tap(180, 545);
  assert.equal((await event(page, "ready", 8)).station, 1);
});

test("a newcomer whose system asks for less motion starts with that setting", async (t) => {
  const page = await open(t, "", { reducedMotion: "reduce" });
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.keyboard.press("Enter");
  await event(page, "ready");
  assert.equal(JSON.parse((await stored(page)).settings).reduced_motion, true);
});

/** Runs in the page. It stands in for a gamepad with the standard layout. */
function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  window.pad = { id: "Stand-in", index: 0, connected: true, mapping: "standard", timestamp: 0, buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
}

test("a gamepad begins, aims, shoots and works the menu, and unplugging it costs no arrow", async (t) => {
  const [A, B, TRIGGER, START, DOWN] = [0, 1, 7, 9, 13];
  const page = await open(t, "", {}, plugIn);
  // The game has looked at the gamepad once it has asked for it again after each change.
  const change = (to) =>
    page.evaluate(async ({ button, value, axes }) => {
      if (axes) window.pad.axes = axes;
      else window.pad.buttons[button] = { pressed: value > 0, touched: value > 0, value };
      await new Promise((looked) => (navigator.getGamepads = () => (looked(), [window.pad])));
    }, to);
  const push = async (...buttons) => {
    for (const button of buttons) for (const value of [1, 0]) await change({ button, value });
  };
  await page.locator("#cover").waitFor({ state: "hidden" });
  await frames(page);
  await push(A);
  assert.equal((await event(page, "ready")).distance_m, 30);

  await change({ button: TRIGGER, value: 1 });
  await change({ axes: [0, 0, 0, -0.7] });
  await fullDraw(page);
  await snap(page, "gamepad");
  await change({ axes: [0, 0, 0, 0] });
  await change({ button: TRIGGER, value: 0 });
  const { hold } = (await event(page, "hit")).why;
  assert.ok(hold.up_m > 0.05 && Math.abs(hold.right_m) < 0.01, JSON.stringify(hold));
  await event(page, "ready", 2);

  // The menu draws no frames, and still hears the gamepad. Its second row is the kind of arrow.
  await push(START, DOWN, A, B);
  await change({ button: A, value: 1 });
  await fullDraw(page);
  await page.evaluate(() => (navigator.getGamepads = () => [null]));
  await fullDraw(page);
  const lines = (await stored(page)).round.trim().split("\n").slice(1).map((line) => JSON.parse(line));
  assert.deepEqual(lines.map((line) => line.arrow ?? line.nocked), ["balanced", "heavy-point"]);
});
