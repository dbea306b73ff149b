// What a browser may lack, refuse or take away, and what stays its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, frames, fullDraw, open, press, shoot, site, snap, stored } from "./site.mjs";

/** How many colours there are along the middle row of the next frame. */
function colours(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return new Set(new Uint32Array(copy.getImageData(0, canvas.height / 2, canvas.width, 1).data.buffer)).size;
  });
}

test("without WebGL2 it says so", async (t) => {
  const page = await open(t, "", {}, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByText("This game needs WebGL2").waitFor();
});

test("a file that does not arrive gets a message", async (t) => {
  const page = await open(t, "fonts-licence.txt");
  for (const [address, file, said] of [
    ["", "page.js", "The game could not be loaded"],
    ["", "storage.js", "The game could not be loaded"],
    ["", "windage_bg.wasm", "The game could not start"],
    ["marks/", "marks/form.js", "The page could not be loaded"],
  ]) {
    // A file that is preloaded is asked for twice.
    await page.route(site + file, (route) => route.abort());
    await page.goto(site + address);
    await page.getByText(said).waitFor();
    await page.unroute(site + file);
  }
});

test("graphics that are taken away and given back cost neither the draw's arrow nor the round", async (t) => {
  const page = await open(t, "?seed=1");
  await event(page, "ready");
  await shoot(page);
  await page.keyboard.down("Space");
  await fullDraw(page);
  const standIn = await page.evaluateHandle(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"));
  await standIn.evaluate((context) => context.loseContext());
  await page.getByText("took the graphics away").waitFor();
  await page.keyboard.up("Space");
  await standIn.evaluate((context) => context.restoreContext());
  await page.locator("#cover").waitFor({ state: "hidden" });
  assert.equal((await shoot(page)).arrows, 2);
  assert.ok((await colours(page)) > 20);
  await snap(page, "restored");
});

test("the browser keeps its shortcuts, a letter is the one on the key, and the menu draws nothing", async (t) => {
  const page = await open(t, "?seed=1", {}, () => {
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (window.lastAsked = ask(callback));
  });
  await event(page, "ready");
  const isLeftAlone = (key) => page.locator("canvas").evaluate((canvas, key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  for (const key of [{ key: "F5" }, { key: "Tab" }, { key: "r", code: "KeyR", ctrlKey: true }, { key: "l", code: "KeyL", metaKey: true }]) {
    assert.ok(await isLeftAlone(key), key.key);
  }
  // Where a French keyboard has Q.
  assert.ok(!(await isLeftAlone({ key: "q", code: "KeyA" })));
  await shoot(page);
  assert.match((await stored(page))["link-1"], /"arrow":"heavy-point"/);

  await press(page, "Escape");
  // Frames are numbered as they are asked for, so at rest only these two are.
  const isAtRest = async () => {
    const before = await page.evaluate(() => window.lastAsked);
    await frames(page);
    return (await page.evaluate(() => window.lastAsked)) === before + 2;
  };
  for (let tries = 0; !(await isAtRest()); tries++) assert.ok(tries < 1000, "the menu goes on drawing");
});

test("sound that was held back at the first key starts with a later one", async (t) => {
  const page = await open(t, "?seed=1");
  await event(page, "ready");
  await press(page, "Shift");
  // Chromium lets a page that is being driven play at once, so its refusal is stood in for.
  await page.evaluate(() => sounds[0].suspend());
  await press(page, "c");
  await page.waitForFunction(() => sounds.length === 1 && sounds[0].state === "running");
});

for (const [where, prepare] of [
  ["there is none", () => delete Element.prototype.requestPointerLock],
  ["it is refused", () => (Element.prototype.requestPointerLock = () => Promise.reject(new Error("refused")))],
]) {
  test(`the mouse aims along the window's edge with no pointer lock, where ${where}`, async (t) => {
    const page = await open(t, "?seed=1", { deviceScaleFactor: 2 }, prepare);
    await event(page, "ready");
    await page.mouse.move(14, 170);
    await page.mouse.down();
    await fullDraw(page);
    await page.mouse.move(6, 170);
    await page.mouse.move(6, 70, { steps: 5 });
    await page.mouse.up();
    // 100 pixels are a twentieth of a view that is 3 m across, however fine the screen.
    const { up_m } = (await event(page, "hit")).why.hold;
    assert.ok(Math.abs(up_m - 0.15) < 0.04, `${up_m}`);
  });
}
